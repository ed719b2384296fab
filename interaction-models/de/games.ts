/** Choosing a game. */

export const GAMES = {
  HuntIntent: [
    '(zurück|geh zurück|wechsle|bring mich zurück|ich will zurück|ich will|geh|weiter) (zur Jagd|zum Wumpus Spiel|zum normalen Spiel|zur normalen Jagd|zum Hauptspiel)',
    '(Jagd|die Jagd|jagen|zur Jagd|auf zur Jagd|zurück zum Wumpus|zur Jagd wechseln|zur Jagd zurück|Wumpus spielen|jagen gehen|auf die Jagd gehen|starte die Jagd|Jagd fortsetzen|weiter mit der Jagd|normale Jagd|normales Spiel|das normale Spiel spielen|spiel das normale Spiel)',
    '(verlass|beende) (das Labyrinth|das Verlies|die Expedition)',
    '(Labyrinth|Verlies|Expedition) (verlassen|beenden)',
    'raus aus dem (Labyrinth|Verlies)',
    '[der|das|die|spiel|spiel den|spiel das|spiel die|spiel im|spiel auf dem|probier den|probier das|nimm den|nimm das|ich nehme die|wechsle zum|wechsle zur|jage im|neues Spiel im|neue Jagd im|starte den|starte das|Höhlensystem|erzähl mir vom|beschreib den] {system}',
    '[den|das|die|im|auf dem|in der] {system} (spielen|probieren|ausprobieren|jagen)',
    '(zum|zur) {system} wechseln',
    '[die] klassische Jagd',
  ],

  DailyIntent: [
    '[die|spiel die|starte die|öffne die|gib mir die|ich will die|zur|geh zur] (Höhle des Tages|Tageshöhle|heutige Höhle|tägliche Höhle|Höhle von heute|tägliche Herausforderung|Tagesaufgabe)',
    '[das|spiel das|starte das] (Tagesrätsel|Rätsel des Tages|heutige Rätsel|tägliche Rätsel|Rätsel von heute)',
    '[die|das] (Höhle des Tages|Tageshöhle|heutige Höhle|Höhle von heute|Tagesrätsel|Rätsel des Tages) (spielen|starten|machen|probieren)',
    '(nach der Höhle des Tages|Jagd des Tages|heutige Jagd|Herausforderung des Tages|tägliches Rätsel)',
  ],

  CaveSystemsIntent: [
    '(welche|was für) [anderen] (Höhlen|Höhlensysteme|Karten) (gibt es|gibt es noch|hast du|kann ich spielen)',
    '(Höhlensysteme|andere Höhlen|andere Höhlensysteme|ein anderes Höhlensystem|andere Karte|nenn mir die Höhlensysteme|Höhlensystem wechseln|Karte wechseln|gibt es andere Höhlen|gibt es noch andere Karten)',
    'was für Höhlen stehen noch zur Auswahl',
  ],

  ExpeditionIntent: [
    '[die|eine|neue|eine neue|starte die|starte eine|beginne die|spiel die|zur|auf zur|geh zur|geh auf|zurück zur|wechsle zur|weiter mit der|bring mich zur|öffne die|ich will auf|starte eine neue] Expedition',
    '[die|meine|eine|neue] Expedition (starten|spielen|beginnen|fortsetzen|machen|weiterspielen)',
    '(auf Expedition gehen|zur Expedition wechseln|setz die Expedition fort|Abstieg|absteigen|steig ab|tiefer|geh tiefer|tiefer hinab|nächste Ebene|zur nächsten Ebene|weiter zur nächsten Ebene|nächstes Level|Kampagne|die Kampagne spielen|das Spiel mit den Ebenen|starte im Lager|vom Lager aus|starte vom letzten Lager)',
    '(starte|beginne|Expedition|starte die Expedition|neue Expedition) (auf|ab|bei|von|in) (Ebene|Tiefe|Level|Lager) {depth}',
    '[ab|auf|von|bei] (Ebene|Tiefe|Lager) {depth} [starten|anfangen]',
    'fang (auf|bei) Ebene {depth} an',
    'mit der Expedition (weitermachen|anfangen)',
    '(eine|die) Expedition über zehn Ebenen',
  ],

  EraseIntent: [
    '(lösch|lösche|entferne) (meine|alle meine|alle) (Daten|Spielstände|Statistik|Statistiken|Ergebnisse|gespeicherten Daten|gespeicherten Spiele|Bilanz)',
    '[meine|alle meine|alle] (Daten|Spielstände|Statistik|Statistiken|Ergebnisse|Bilanz) (löschen|zurücksetzen)',
    '(lösch|lösche) (meinen Spielstand|meinen Fortschritt|meinen Rekord|alles|alles über mich|alles was du über mich weißt|alles was du gespeichert hast)',
    '[meinen] (Spielstand|Fortschritt) (löschen|zurücksetzen)',
    'setz (meine Statistik|meinen Fortschritt|meine Daten|meine Bilanz) zurück',
    '(alles löschen|vergiss mich|vergiss meine Daten|vergiss alles über mich|vergiss alles was du über mich weißt|ich will dass du meine Daten löschst)',
  ],
};
