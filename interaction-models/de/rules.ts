/** Asking how the games work. */

export const RULES = {
  WhyIntent: [
    '(warum|wieso|weshalb) [das|bin ich gestorben|bin ich tot|habe ich verloren|wurde ich gefressen|ging das daneben|habe ich nicht getroffen|war das ein Glückstreffer|war das Glück|war das Pech]',
    'was hätte ich (tun|machen|anders machen|besser machen|stattdessen tun) (sollen|können|müssen)',
    '(wie|woher) hätte ich das (wissen|ahnen|vermeiden) (sollen|können)',
    '(wohin|wie) hätte ich (schießen|gehen) (sollen|müssen)',
    '(wie|wieso|warum) hätte ein Pfeil (genügt|gereicht)',
    '(was habe ich falsch gemacht|was war mein Fehler|was ist schiefgelaufen|was wäre richtig gewesen|welcher Schuss wäre richtig gewesen|welcher Pfeil hätte genügt|hätte ich das wissen können|hätte ich gewinnen können|war das zu vermeiden|wie war das zu vermeiden|wie war das zu ahnen|wie kommst du darauf|woher weißt du das)',
  ],

  // Questions that the skill has no answer to. It says so, and what it can tell.
  QuestionIntent: [
    '(sagtest du|war das|war es) {cave}',
    '(warum sollte ich|warum bin ich) nach ({cave}|{direction})',
    'wie (alt|groß|schwer|schnell|hungrig) ist (der Wumpus|er|der Otyugh)',
    '(wie heißt|was frisst|woher kommt|wovon träumt|warum stinkt|warum schläft) (der Wumpus|er|der Alte)',
    '(was wenn|was ist wenn) (ich falsch liege|ich sterbe|er nicht da ist|da eine Grube ist|er wegläuft|ich zurückgehe)',
    '(was wenn|was passiert wenn) ich nach (Norden|Osten|Süden|Westen) (gehe|schieße)',
    '(wie tief ist die Grube|wer hat die Höhlen gegraben|wem gehören die Höhlen|hat der Wumpus Familie|warum jagen wir ihn|warum sind die Pfeile krumm|wo sind die Löffel|wie heißt das Dorf|wer sind die Neffen|wie lange dauert das Spiel|gibt es einen Trick|kann ich Pfeile kaufen|kann ich über die Grube springen|ich habe eine Frage|eine Frage|kann ich dich etwas fragen|bist du sicher|stimmt das)',
  ],

  RulesIntent: [
    '[die|erklär die|erklär mir die|sag mir die|wie sind die|was sind die|wie lauten die|wiederhole die] (Regeln|Spielregeln|Anleitung|Spielanleitung)',
    '(die Regeln erklären|lies die Regeln vor|nach den Regeln|erklär mir das Spiel|erklär das Spiel|erklär es mir|bring es mir bei|Einführung|wie man spielt|wie das Spiel geht)',
    'wie (geht|funktioniert|spielt man|spiele ich) (das|das Spiel|dieses Spiel|das hier)',
    '(wie spielt man|wie wird gespielt|wie gewinne ich|wie gewinnt man|wie kann ich gewinnen|was ist das Ziel|was ist das Ziel des Spiels|worum geht es|worum geht es in dem Spiel|was ist meine Aufgabe|was ist das für ein Spiel|ich bin neu hier|ich habe das noch nie gespielt|ich spiele zum ersten Mal|ich kenne die Regeln nicht|ich verstehe die Regeln nicht|ich verstehe das Spiel nicht)',
    '(erklär|erklär mir) [das|die|den] {topic}',
    '(erzähl mir von|erzähl mir etwas über|erzähl mir mehr über|sag mir etwas über|mehr über|Regeln für|Hilfe zu|Infos zu) [den|die] {topic}',
    '[mir] [das|die|den] {topic} erklären',
    '(was ist|was ist ein|was ist eine|was ist der|was ist die|was ist das|was sind|wer ist der|was heißt|was meinst du mit|was ist mit den) {topic}',
    '(wie funktioniert|wie geht|was bedeutet|was macht|was bringt|wozu dient|wofür ist) [der|die|das|ein] {topic}',
    '(wie funktionieren|was bedeuten|was machen|was bringen|wozu sind|wofür sind) [die] {topic}',
    'was (bedeutet|heißt) {topic} (hier|genau)',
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
    '(wie schieße ich|wie schießt man|wie bewege ich mich|wie weit fliegt ein Pfeil|wie viele Höhlen gibt es|kann ich um die Ecke schießen|kann ich mich selbst treffen|wird mein Spiel gespeichert)',
    'was war noch mal (ein|eine) {topic}',
    'wie war das noch mal mit den {topic}',
  ],
};
