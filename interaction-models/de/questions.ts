/** What a player can ask about where they are and how they are doing. */

export const QUESTIONS = {
  LookIntent: [
    '(umsehen|umschauen|umgucken|schau|schau dich um|sieh dich um|ich schaue mich um|ich sehe mich um|Ausgänge|Gänge|Standort|Position|Umgebung|Lagebericht|horchen|lauschen|horch|schnuppern|schnüffeln|Warnungen|beschreiben)',
    'wo (bin ich|sind wir|stehe ich|befinde ich mich) [gerade|jetzt|hier|nochmal]',
    '(sag mir wo ich bin|ich habe vergessen wo ich bin|ich habe mich verlaufen|wo bin ich gelandet|wo ich bin)',
    'in (welcher Höhle|welchem Raum) (bin ich|sind wir|stehe ich)',
    '(welche Höhle ist das|welche Nummer hat diese Höhle|wie heißt diese Höhle|wie sieht es hier aus|was ist das für ein Ort)',
    '(beschreib|untersuche) (die Höhle|diese Höhle|den Raum|die Umgebung|den Ort)',
    'was (ist|gibt es|liegt) (hier|um mich herum|in der Nähe|nebenan|in dieser Höhle|auf dem Boden)',
    'welche (Ausgänge|Gänge|Tunnel|Wege|Richtungen|Nachbarhöhlen) (gibt es|gibt es hier|habe ich|waren das|kann ich nehmen|führen hier raus|sind offen)',
    '(nenn mir|sag mir|zeig mir|wiederhole|was sind|wo sind|wie waren|was waren) die (Ausgänge|Gänge|Tunnel|Wege|Nachbarhöhlen|Warnungen)',
    '(wohin|in welche Höhlen|in welche Richtung) (kann ich|können wir|komme ich) [von hier] [gehen]',
    '(wo kann ich hin|wo kann ich hingehen|wo kann ich lang|wo geht es lang|wo geht es weiter|wo geht es hin|wohin führen die Gänge|wo führen die Tunnel hin|wohin|wie viele Ausgänge gibt es|was steht zur Auswahl|welche Zahlen waren das)',
    'welche Höhlen (sind nebenan|liegen nebenan|grenzen an|sind in der Nähe|kann ich erreichen|stehen zur Wahl)',
    'was (rieche|höre|spüre|sehe|fühle) ich [hier]',
    '(rieche|höre|spüre) ich (etwas|was|den Wumpus|ihn|Fledermäuse|einen Luftzug)',
    '(gibt es|ist) hier (einen Luftzug|Fledermäuse|Warnungen|Gefahr|einen Schatz|etwas)',
    '(zieht es hier|stinkt es hier|riecht es hier|gibt es Warnungen|was war die Warnung|ist der Wumpus in der Nähe|ist eine Grube in der Nähe|ist er nah|bin ich in Gefahr|ist es hier sicher|bin ich hier sicher|liegt hier was|was siehst du|wo haben mich die Fledermäuse abgesetzt)',
    'ich guck mich erst mal um',
    'sag mir bitte noch mal wo ich stehe',
    'kannst du mir sagen wie es hier aussieht',
  ],

  ArrowsIntent: [
    '(Pfeile|Pfeile übrig|Köcher|Munition|Pfeilvorrat|Anzahl der Pfeile|meine Pfeile)',
    'wie (viele|viel) (Pfeile|Schuss|Schüsse|Munition) [habe ich|habe ich noch|haben wir noch|noch|sind noch da|sind übrig|bleiben mir|habe ich übrig|habe ich verschossen|sind im Köcher]',
    '(habe ich|haben wir) [noch] (Pfeile|genug Pfeile|einen Pfeil|Munition) [übrig]',
    '(zähl meine Pfeile|was ist in meinem Köcher|ist mein Köcher leer|ist das mein letzter Pfeil|sind die Pfeile alle|wie oft kann ich noch schießen|kann ich noch schießen|wie steht es mit den Pfeilen|hat das einen Pfeil gekostet|wie viele Versuche habe ich noch)',
    'wie sieht es mit (meinen Pfeilen|Munition) aus',
  ],

  PlayerIntent: [
    '(beschreib mich|Inventar|Status|wer bin ich|Lebenspunkte|Gesundheit|Rucksack|Fackeln|mein Inventar|mein Status|mein Zustand|meine Ausrüstung|meine Schätze|meine Lebenspunkte)',
    '(zeig|zeig mir|öffne|was ist in) (mein Inventar|meinem Inventar|meinem Rucksack|meiner Tasche|meinem Beutel|meine Ausrüstung)',
    'was (habe ich|haben wir) (dabei|bei mir|alles dabei|gesammelt|eingesammelt|im Rucksack|in der Tasche|an Ausrüstung)',
    'wie (viele|viel) (Fackeln|Leben|Sterne|Steine|Seile|Lebenspunkte|Schätze|Edelsteine|Diamanten|Gold|Gesundheit|Beute) [habe ich|habe ich noch|haben wir|sind übrig|noch]',
    'habe ich [noch] (ein Seil|das Seil|einen Stein|den Stein|eine Fackel|Ausrüstung|Schätze)',
    '(was trage ich|was trage ich bei mir|welche Ausrüstung habe ich|wie geht es mir|bin ich verletzt|wie schwer bin ich verletzt|wie reich bin ich|was ist mein Schatz wert|wie tief bin ich|auf welcher Ebene bin ich|welche Ebene ist das|in welchem Level bin ich)',
    'wie viele Schätze hab ich schon',
  ],

  StatsIntent: [
    '[meine|zeig meine|sag mir meine|wie ist meine|was ist meine] (Bilanz|Statistik|Statistiken|Punktzahl|Bestleistung|Ergebnisse|Erfolge|Siegquote)',
    '[mein|wie ist mein|was ist mein|wie ist der] (Rekord|Highscore|Rang|bestes Ergebnis|schnellster Sieg)',
    '[wie ist|was ist] mein (Punktestand|Spielstand)',
    'wie (oft|viele Spiele|viele Jagden|viele Runden) habe ich [schon] (gewonnen|verloren|gespielt)',
    'wie viele (Siege|Niederlagen|Punkte|Meisterschüsse) habe ich',
    '(wie gut bin ich|wie schlage ich mich|wie war ich|habe ich schon mal gewonnen|wie oft bin ich gestorben|wie oft wurde ich gefressen|wie viele Wumpusse habe ich erlegt|welchen Rang habe ich|wie tief war ich schon|wie viele Züge habe ich gebraucht|werde ich besser|Siege und Niederlagen)',
  ],

  RevealIntent: [
    'wo (war alles|war was|war der Wumpus|war er|war er denn nun|war die Grube|waren die Gruben|waren die Fledermäuse|waren die Gefahren|war der Ausgang|war der Schatz|hat er sich versteckt|hat er gesteckt|hatte sich der Wumpus versteckt)',
    '(zeig mir|verrat mir|sag mir) (die Lösung|die Auflösung|wo er war|wo der Wumpus war|wo alles war|wo die Gruben waren)',
    '(Auflösung|Lösung|auflösen|lös auf|aufdecken|deck alles auf|Karte aufdecken|deck die Karte auf|zeig mir die ganze Karte|was war die Lösung|in welcher Höhle war er|in welcher Höhle war der Wumpus|was habe ich verpasst|was habe ich übersehen|war ich nah dran|wie nah war ich dran|wie viele Schätze habe ich verpasst)',
  ],
};
