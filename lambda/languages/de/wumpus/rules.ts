import type { WumpusTopic } from '../../../dialog/wumpus/messages';
import { LONGEST_PATH } from '../../../games/caves';
import { ARROWS } from '../../../games/wumpus/state';
import { CAVE_COUNT } from '../../../games/wumpus/systems';

export const TOPICS: Readonly<Record<WumpusTopic, string>> = {
  overview: `Finde den Wumpus in ${CAVE_COUNT} dunklen Höhlen und erlege ihn. Von nebenan kannst du ihn riechen. Ein Luftzug warnt vor einer tödlichen Grube, und Fledermäuse verschleppen dich. Nenn eine Höhle, um hinzugehen, oder sag „schießen“. Mehr erfährst du über Gehen, Schießen, Warnungen, Notizbuch oder Wertung, zum Beispiel mit „erklär mir das Schießen“.`,
  moving: `Es gibt ${CAVE_COUNT} Höhlen, verbunden durch Gänge. Nenn die Nummer einer Nachbarhöhle, und du gehst hin. Mit „zurück“ gehst du dahin, wo du herkommst. Wenn ich mich verhöre oder kein Gang dorthin führt, kostet dich das nichts.`,
  shooting: `Du hast ${ARROWS} krumme Pfeile, und jeder fliegt durch bis zu ${LONGEST_PATH} Höhlen. Sag „schieß auf 5“, oder nenn eine Flugbahn, etwa „schieß durch 2, 3, 4“. Wo ein Gang fehlt, verirrt sich der Pfeil und kann dich treffen. Ein Fehlschuss weckt den Wumpus. Geht dein letzter Pfeil daneben, hast du verloren.`,
  pits: 'In zwei Höhlen klaffen bodenlose Gruben. Nebenan spürst du einen Luftzug. Wer hineingeht, hat verloren. Ohne Luftzug führt kein Gang in eine Grube.',
  warnings:
    'Jede Warnung heißt: Gefahr in einer Nachbarhöhle. In welcher, verrät sie nicht. Der Geruch ist der Wumpus, der Luftzug eine Grube, und Fledermäuse verschleppen dich. Ohne Warnung ist jeder Gang sicher. Vergleiche die Warnungen verschiedener Höhlen, dann weißt du, was wo ist.',
  smell:
    'Der Geruch heißt: Hinter einem der Gänge hier liegt der Wumpus. Um herauszufinden, hinter welchem, geh zurück und pirsch dich von einer anderen Seite an.',
  draft:
    'Ein Luftzug heißt: Einer der Gänge hier führt in eine Grube. Ohne Luftzug tut das keiner.',
  missing:
    'Ein Fehlschuss kostet den Pfeil und weckt den Wumpus. Er geht eine Höhle weiter oder bleibt liegen. Kommt er zu dir, frisst er dich. Geht dein letzter Pfeil daneben, hast du verloren.',
  daily:
    'Jeden Tag bekommen alle dieselbe Höhle, und raten musst du darin nie. Von Montag bis Sonntag wird sie schwerer. Dein erster Versuch wird an der Vorgabe gemessen. Spielst du ihn zu Ende, hält deine Serie, auch wenn du verlierst. Sag „Höhle des Tages“.',
  notebook:
    'Ich schreibe alles mit, was du wahrnimmst. Mit „was weiß ich“ hörst du das Wichtigste, mit „Tipp“ den nächsten Schritt samt Begründung. Auf der Jagd geht auch „ist 12 sicher“, „zurück“ oder „bring mich zur 9“. Fragen kostet nichts.',
  record:
    'Mit „meine Bilanz“ hörst du Siege, Niederlagen und Serien. Ein Meisterschuss ist einer, der treffen musste. Siege mit Tipps zählen getrennt, Wiederholungen gar nicht. Die „Höhle des Tages“ ist für alle gleich und wird einmal täglich gewertet. Mit „lösch meine Daten“ ist alles weg. Leiser wird es mit „Geräusche aus“.',
  wumpus:
    'Der Wumpus schläft, bis du danebenschießt oder in ihn hineinläufst. Dann geht er eine Höhle weiter, nur jedes vierte Mal bleibt er liegen. Ist er danach in deiner Höhle, frisst er dich. Gruben und Fledermäuse stören ihn nicht.',
  bats: 'Auf der Jagd hängen in zwei Höhlen riesige Fledermäuse, die du von nebenan hörst. Gehst du hinein, setzen sie dich irgendwo ab: vielleicht über einer Grube, beim Wumpus oder bei noch mehr Fledermäusen.',
};
