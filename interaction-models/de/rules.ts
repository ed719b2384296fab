/** Asking how the games work. */

export const RULES = {
  RulesIntent: [
    '[die|erklär die|erklär mir die|sag mir die|wie sind die|was sind die|wie lauten die|wiederhole die] (Regeln|Spielregeln|Anleitung|Spielanleitung)',
    '(die Regeln erklären|lies die Regeln vor|nach den Regeln|erklär mir das Spiel|erklär das Spiel|erklär es mir|bring es mir bei|Einführung|wie man spielt|wie das Spiel geht)',
    'wie (geht|funktioniert|spielt man|spiele ich) (das|das Spiel|dieses Spiel|das hier)',
    '(wie spielt man|wie wird gespielt|wie gewinne ich|wie gewinnt man|wie kann ich gewinnen|was ist das Ziel|was ist das Ziel des Spiels|worum geht es|worum geht es in dem Spiel|was ist meine Aufgabe|was ist das für ein Spiel|ich bin neu hier|ich habe das noch nie gespielt|ich spiele zum ersten Mal|ich kenne die Regeln nicht|ich verstehe die Regeln nicht|ich verstehe das Spiel nicht)',
    '(erklär|erklär mir) [das|die|den] {topic}',
    '(erzähl mir von|erzähl mir etwas über|erzähl mir mehr über|sag mir etwas über|mehr über|Regeln für|Hilfe zu|Infos zu) [den|die] {topic}',
    '[mir] [das|die|den] {topic} erklären',
    '(was ist|was ist ein|was ist eine|was ist der|was ist die|was sind|wer ist der|was heißt|was meinst du mit|was ist mit den) {topic}',
    '(wie funktioniert|wie geht|was bedeutet|was macht|was bringt|wozu dient|wofür ist) [der|die|das|ein] {topic}',
    '(wie funktionieren|was bedeuten|was machen|was bringen|wozu sind|wofür sind) [die] {topic}',
    'was hat es mit (dem|den|der) {topic} auf sich',
    'was (bedeutet es|heißt es) wenn es {topic}',
    'was passiert (bei einem|bei|mit|mit den|wenn ich|ohne) {topic}',
    'was passiert wenn ich ({topic} schieße|in eine {topic} falle|den {topic} treffe|auf {topic} treffe|keine {topic} mehr habe|zum {topic} gehe)',
    'was passiert wenn mich (die {topic} erwischen|der {topic} erwischt)',
    'wie (töte|besiege|finde|vermeide|benutze|bekomme|erkenne) ich [den|die|das] {topic}',
    '(wie kann ich|wie kann man) {topic}',
    '(ist der|sind die|sind) {topic} (gefährlich|tödlich)',
    '(kann der {topic} sich bewegen|bewegt sich der {topic}|schläft der {topic}|können die {topic} mich töten|wie viele {topic} gibt es|wie weit fliegen die {topic}|wofür gibt es {topic})',
    'wer hat (das|das Spiel|dieses Spiel|dich) {topic}',
    '(wie schieße ich|wie schießt man|wie bewege ich mich|wie weit fliegt ein Pfeil|wie viele Höhlen gibt es|kann ich um die Ecke schießen|kann ich mich selbst treffen|warum bin ich gestorben|warum habe ich verloren|was habe ich falsch gemacht|warum jagen wir ihn|wird mein Spiel gespeichert)',
  ],
};
