import type { LabyrinthTopic } from '../../../dialog/labyrinth/messages';

export const TOPICS: Readonly<Record<LabyrinthTopic, string>> = {
  overview:
    'Erreiche lebend den Ausgang des Labyrinths, mit so vielen Schätzen wie möglich. Ein Otyugh bewacht ihn, weitere lauern anderswo. Finde sie am Geruch und triff jeden zweimal. Mehr erfährst du über Gehen, Schießen, Otyughs, Schätze, Gruben, Diebe oder den Betrachter, zum Beispiel mit „erklär mir die Otyughs“.',
  moving:
    'Sag „Norden“, „Osten“, „Süden“ oder „Westen“. Ein Ort mit zwei Wegen ist ein Gang, jeder andere eine Höhle. Mit „erkunden“ gehst du sicher weiter, bis es etwas zu entscheiden gibt. Du kannst auch sagen: „folge dem Gang“, „zurück“ oder „zurück zum Start“. Gegen eine Wand zu laufen kostet nichts.',
  shooting:
    'Nenn Entfernung und Richtung, etwa „schieß 2 Höhlen nach Osten“. Nur Höhlen zählen, Gänge nicht. Der Pfeil folgt jeder Biegung, durchquert Höhlen aber geradeaus. Er trifft nur in genau dieser Entfernung, von 1 bis 5. Du beginnst mit 3 Pfeilen und kannst weitere finden.',
  missing:
    'Ein Fehlschuss kostet einen Pfeil, mehr nicht. Otyughs bewegen sich nie, derselbe Schuss geht also wieder daneben. Auch ohne Pfeile geht das Spiel weiter, und vielleicht findest du neue.',
  smell:
    'Der Geruch ist ein Otyugh. Ist er schwach, trennen euch zwei Schritte, und der nächste ist noch ungefährlich. Ist er stark, lauert einer nebenan, oder mehrere sind in der Nähe.',
  draft: 'Ein Luftzug heißt: Einer der Wege hier führt in eine Grube. Ohne Luftzug tut das keiner.',
  notebook:
    'Ich zeichne unterwegs eine Karte. Mit „was weiß ich“ hörst du das Wichtigste, mit „Tipp“ den nächsten Schritt. Manche Höhlen haben Namen. Zu jeder, die du kennst, bringe ich dich zurück, ebenso zum Start oder zum Geruch.',
  pits: 'Einen Schritt vor einer Grube spürst du einen Luftzug. Fällst du hinein, ist das Spiel aus. Es gibt immer einen Weg zum Ausgang, der an allen vorbeiführt.',
  warnings:
    'Schwacher Geruch heißt: Ein Otyugh ist zwei Schritte entfernt. Starker Geruch heißt: Einer ist nebenan, oder mehrere sind höchstens zwei Schritte entfernt. Ein Luftzug warnt vor einer Grube nebenan, und den Betrachter hörst du einen Schritt vorher. Diebe melden sich nicht an.',
  otyughs:
    'Otyughs hausen in den Höhlen des Labyrinths, und einer bewacht den Ausgang. Schwacher Geruch heißt: zwei Schritte entfernt. Starker Geruch heißt: nebenan, oder mehrere in der Nähe. Zwei Pfeile töten einen Otyugh. Läufst du einem gesunden in die Arme, frisst er dich. Bei einem verwundeten steht es halbe-halbe.',
  treasure:
    'Im Labyrinth bringt ein Rubin einen Punkt, ein Saphir 5 und ein Diamant 10. Es zählt, was du hinausträgst. Auch Pfeile liegen herum. Sag „aufheben“, um mitzunehmen, was hier liegt, oder ein für alle Mal „automatisch aufheben“.',
  thieves:
    'Die Diebe im Labyrinth bleiben, wo sie sind, und nichts warnt vor ihnen. Bei jeder Begegnung bist du deinen wertvollsten Edelstein los.',
  beholder:
    'Der Betrachter ist ein Ungeheuer voller Augen, das durchs Labyrinth streift. Du hörst ihn einen Schritt vorher. Pfeile tun ihm nichts. Trefft ihr euch, sag „kämpfen“ oder „fliehen“. Du beginnst mit 10 Lebenspunkten, er mit 8. Dein Schlag kostet ihn 1 bis 4, sein Biss dich 1 bis 3, auch auf der Flucht.',
};
