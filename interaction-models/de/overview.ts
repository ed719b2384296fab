/** What there is to play, how things stand, and how today's cave went. */

export const OVERVIEW = {
  MenuIntent: [
    '[das|zum|zurück zum|zeig das|öffne das] (Menü|Hauptmenü)',
    'was (kann ich|können wir|kann man) [noch|hier] spielen',
    '(welche|was für) [anderen] (Spiele|Spielarten|Modi|Varianten) (gibt es|gibt es noch|hast du|kann ich spielen)',
    '(andere Spiele|mehr Spiele|Spielauswahl|gibt es noch andere Spiele|etwas anderes spielen|etwas anderes|ein anderes Spiel|Spiel wechseln|was gibt es noch)',
  ],

  RecapIntent: [
    'was (ist los|ist hier los|passiert hier|ist bisher passiert|geschah bisher|mache ich hier|war meine Aufgabe)',
    '(Zusammenfassung|was bisher geschah|wie ist die Lage|wie ist der Stand der Dinge|wo habe ich aufgehört|worum ging es noch mal|bring mich auf den Stand)',
  ],

  StreakIntent: [
    '[meine|sag mir meine|wie ist meine|was ist meine|wie lang ist meine] (Serie|Tagesserie|Siegesserie)',
    '(wie viele Tage in Folge|wie viele Siege in Folge|läuft meine Serie noch|ist meine Serie gerissen|habe ich eine Serie)',
  ],

  ResultIntent: [
    '[wie ist|wie war|was war|sag mir|teile] (mein Ergebnis|mein Tagesergebnis|mein Ergebnis von heute|das Ergebnis von heute|mein heutiges Ergebnis)',
    '(wie war ich heute|wie habe ich heute abgeschnitten|habe ich heute schon gespielt|habe ich die Vorgabe geschafft)',
  ],

  StandingsIntent: [
    'wie (waren die anderen|haben die anderen abgeschnitten|lief es bei den anderen|haben die anderen gespielt|stehe ich im Vergleich da) [heute]',
    'wie viele [Leute] (haben heute gespielt|haben heute gewonnen|haben es geschafft|sind fertig)',
    '(Tageswertung|die Tageswertung|Tagesrangliste|Vergleich mit den anderen|war ich besser als die anderen|auf welchem Platz bin ich)',
  ],
};
