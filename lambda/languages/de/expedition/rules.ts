import type { ExpeditionTopic } from '../../../dialog/expedition/messages';
import { CAMPS } from '../../../games/expedition/depths';
import { PACK_SIZE, TORCHES } from '../../../games/expedition/state';
import { and } from '../words';
import { GEAR_USES } from './words';

const STARS =
  'Auf jeder Ebene der Expedition gibt es drei Sterne: einen fürs Schaffen, einen für die Rettung und einen, wenn du ohne Hilfe und ohne Raten auskommst. Geraten ist jeder Schritt oder Schuss, bei dem die Hinweise Zweifel ließen. Erkunden und Nachfragen kosten nichts. Dein bestes Ergebnis je Ebene zählt für deinen Rang.';

export const TOPICS: Readonly<Record<ExpeditionTopic, string>> = {
  overview:
    'Rette, was gestohlen wurde, dann finde jeden Wumpus und triff ihn. Raten musst du nie. Aus einer ruhigen Höhle ist jeder Gang sicher. Bleibt für eine Warnung nur eine Höhle übrig, steckt die Gefahr dort. Und sind alle Gefahren gefunden, ist der Rest sicher.',
  expedition:
    'Die Expedition führt 10 Ebenen tief durch unbekannte Höhlen, zum Alten Wumpus, der dein Dorf gestohlen hat. Jede Ebene bringt etwas Neues und ist ganz ohne Raten zu schaffen. Zum Aufbrechen oder Weitermachen sag „Expedition“.',
  torches: `Eine Expedition hat ${TORCHES} Fackeln. Jeder Tod kostet eine, und du versuchst die Ebene in neuen Höhlen noch einmal. Ohne Fackeln ist Schluss, aber die nächste Expedition kann in einem Lager beginnen, das du erreicht hast. Lager gibt es auf den Ebenen ${and(CAMPS)}.`,
  gear: `Nach jeder Ebene der Expedition wählst du eines von zwei Dingen. Tragen kannst du ${PACK_SIZE}. ${Object.values(GEAR_USES).join(' ')} Nötig ist nichts davon.`,
  stars: STARS,
  waterfalls:
    'Ab Ebene 5 der Expedition rauscht in manchen Höhlen ein Wasserfall. Er ist harmlos, aber du nimmst dort nichts wahr, also gilt kein Gang als sicher. Such eine andere Höhle, die an dein Ziel grenzt.',
  moving:
    'Nenn eine Höhle, egal wie weit weg, und ich finde den Weg. Mit „erkunden“ nimmst du die ruhigen Gänge, also die aus Höhlen ohne Warnung, bis zum nächsten Hinweis. Ist keiner mehr übrig, zähle ich die Hinweise auf. Das ist nie riskant und kostet keinen Stern.',
  shooting:
    'Du bekommst einen Pfeil je nötigem Treffer, also sei dir sicher. Sag „schieß auf 5“, und ich suche eine Flugbahn durch bis zu 5 Höhlen. Oder nenn selbst eine, etwa „schieß durch 2, 3, 4“. Pfeile folgen nur Gängen, die du kennst.',
  missing:
    'Nach einem Fehlschuss bleibt er, wo er ist. Reichen deine Pfeile aber nicht mehr, holt er dich, und das kostet eine Fackel. Ein Ersatzpfeil verzeiht einen Fehlschuss.',
  wumpus:
    'Ein Wumpus bleibt in seiner Höhle und frisst jeden Besuch. Du riechst ihn von nebenan. Nur ein verwundeter zieht um, und nie in eine Höhle, in der du schon warst.',
  pits: 'Neben einer Grube spürst du einen Luftzug. Gehst du hinein, verlierst du eine Fackel, außer du hast ein Seil. Ohne Luftzug führt kein Gang in eine Grube.',
  bats: 'Fledermäuse hörst du von nebenan. Gehst du hinein, setzen sie dich in einer bekannten Höhle ab und behalten ein Stück Ausrüstung. Über eine Schlucht tragen sie dich kostenlos.',
  notebook:
    'Erinnern kostet nichts. Mit „was weiß ich“ hörst du die unerforschten Gänge, mit „wo ist der Wumpus“ die Höhlen mit Geruch. Auch „was war in Höhle 5“ geht. Kombinieren musst du selbst: „Tipp“ und „ist 12 sicher“ kosten einen Stern je Ebene.',
  village:
    'Auf jeder Ebene der Expedition ist etwas aus deinem Dorf versteckt. Du hörst es von nebenan, und in seiner Höhle lauert nie Gefahr. Geh vor deinem letzten Treffer hinein, und es kommt nach Hause. Für das schönste Ende brauchst du alle 10. Unter Ebene 10 liegen die Löffel.',
  hard: 'Sag auf der Expedition „mach es schwerer“, und der schwere Abstieg beginnt. Ruhige Gänge allein verraten den Wumpus dann nie: Du musst erst durch Kombinieren eine sichere Höhle finden. Behält er seinen Eingang im Auge, suchst du die Flugbahn selbst. Raten musst du trotzdem nie.',
  record: STARS,
};
