/** The player's own settings, which every game follows. */

const SOUNDS = '(Geräusche|Töne|Sounds|Soundeffekte|Effekte)';
const TALK = '(sprich|rede|lies)';

export const SETTINGS = {
  SettingsIntent: [
    '[meine|die|zeig die|zeig mir meine|öffne die|ändere die|was sind meine|wie sind die] Einstellungen',
    '(Einstellungen ändern|was kann ich einstellen|was kann ich ändern|welche Einstellungen gibt es|was ist eingestellt|wie ist das Spiel eingestellt|nach welchen Regeln spiele ich|welcher Modus ist an|Schwierigkeit|Schwierigkeitsgrad|Schwierigkeit ändern|welcher Schwierigkeitsgrad ist das|sind die Geräusche an)',
    'meine Optionen',
    'Optionen anzeigen',
  ],

  SoundsOnIntent: [
    `[mach die|schalte die] ${SOUNDS} [wieder] (an|ein)`,
    `[die] ${SOUNDS} [wieder] (einschalten|anschalten|anmachen|aktivieren)`,
    `(mit|wieder mit|aktiviere die|ich will|ich will wieder|ich vermisse die) ${SOUNDS}`,
    '(Ton an|mach den Ton an|Sound an|mit Geräuschen|ich will die Geräusche zurück|ich will die Geräusche wieder hören|wo sind die Geräusche hin)',
  ],

  SoundsOffIntent: [
    `[mach die|schalte die|stell die] ${SOUNDS} (aus|ab|weg)`,
    `[die] ${SOUNDS} (ausschalten|abschalten|ausmachen|abstellen|deaktivieren|nerven|sind zu laut)`,
    `(ohne|keine|ich will keine|deaktiviere die|Schluss mit den) ${SOUNDS} [mehr]`,
    '(Ton aus|mach den Ton aus|Sound aus|stumm|nur Sprache|hör auf mit den Geräuschen|lass die Geräusche weg|die Geräusche machen mir Angst)',
  ],

  BriefIntent: [
    '(fass dich|mach es|halte dich|antworte|sei) (kurz|kürzer|knapper)',
    '(kurze|kürzere|knappe|knappere) (Antworten|Beschreibungen|Ansagen|Texte|Sätze)',
    '(kürzer|knapper|Kurzfassung|Kurzmodus|Kurzmodus an|kurz und knapp|dich kürzer fassen|rede weniger|weniger reden|weniger Text|weniger Details|weniger Gerede|nicht so ausführlich|nicht so viel reden|rede nicht so viel|laber nicht so viel|quatsch nicht so viel|du redest zu viel|zu viel Text|nur das Nötigste|nur das Wichtigste|nur die Fakten|nur die Zahlen|komm zum Punkt|komm zur Sache|lass die Beschreibungen weg|erklär nicht immer alles)',
  ],

  DetailIntent: [
    '(erzähl mir mehr|erzähl mehr|sag mir mehr|mehr Details|mehr Einzelheiten|mehr Text|ausführlich|ausführlicher|sei ausführlicher|wieder ausführlich|genauer|beschreib genauer|beschreib mehr|erklär mehr|nicht so knapp|nicht so kurz|das ist zu knapp|Kurzmodus aus|Langfassung|erzähl mir alles|ich will die Beschreibungen zurück)',
    '(ausführliche|lange|längere|volle|normale|ausführlichere) (Beschreibungen|Antworten|Ansagen|Texte)',
  ],

  FasterIntent: [
    `[${TALK}|mach] [etwas|ein bisschen|noch|viel] schneller`,
    '[etwas] schneller (sprechen|reden|vorlesen)',
    '(mehr Tempo|Tempo hoch|gib Gas|erhöhe das Tempo|zu langsam|du bist zu langsam|du sprichst zu langsam|nicht so langsam|sprich nicht so langsam)',
    'kannst du ein bisschen flotter reden',
    'zügiger bitte',
  ],

  SlowerIntent: [
    `[${TALK}|mach] [etwas|ein bisschen|noch|viel] langsamer`,
    '[etwas] langsamer (sprechen|reden|vorlesen)',
    '(langsam|sprich langsam|weniger Tempo|Tempo runter|zu schnell|das war zu schnell|das geht mir zu schnell|du bist zu schnell|du sprichst zu schnell|nicht so schnell|sprich nicht so schnell|ich komme nicht mit)',
  ],

  NormalSpeedIntent: [
    '[wieder|zurück auf|sprich in] (normales Tempo|normalem Tempo|normale Geschwindigkeit|normaler Geschwindigkeit|Standardtempo)',
    '(sprich normal|sprich wieder normal|normal sprechen|wieder normal sprechen|normal schnell|wieder normal|Tempo normal|Tempo zurücksetzen|Geschwindigkeit zurücksetzen|sprich wie vorher)',
    'sprich wieder so schnell wie sonst',
  ],

  HarderIntent: [
    '[mach es|mach das Spiel|ich will es] [etwas|ein bisschen] (schwerer|schwieriger|härter|kniffliger)',
    '[es|das Spiel] (schwerer|schwieriger) machen',
    '(schwerer Modus|Profimodus|Expertenmodus|erhöhe die Schwierigkeit|Schwierigkeit erhöhen|Schwierigkeit hoch|höherer Schwierigkeitsgrad|stell auf schwer|ich will eine Herausforderung|fordere mich)',
    '[das ist|das ist mir|das war|das Spiel ist] [viel] zu (leicht|einfach) [mach es schwerer]',
  ],

  EasierIntent: [
    '[mach es|mach das Spiel|ich will es|geht es] [etwas|ein bisschen] (leichter|einfacher)',
    '[es|das Spiel] (leichter|einfacher) machen',
    '(leichter Modus|einfacher Modus|Anfängermodus|Kindermodus|senke die Schwierigkeit|Schwierigkeit verringern|Schwierigkeit runter|niedrigerer Schwierigkeitsgrad|stell auf leicht|nicht so schwer|mach es nicht so schwer|gibt es einen leichten Modus)',
    '[das ist|das ist mir|das Spiel ist] [viel] zu (schwer|schwierig) [mach es leichter]',
    'geht das auch ein bisschen weniger schwer',
    'Schwierigkeit senken',
  ],

  ClassicRulesIntent: [
    '[die|nimm die|ich will die|spiel mit den|spiel nach den|mit den|nach den|wechsle zu den] (klassische Regeln|klassischen Regeln|Originalregeln|alten Regeln) [spielen]',
    '(klassisch|klassischer Modus|klassisch spielen|Originalmodus|klassische Regeln an|wie im Original|spiel wie im Original|wie früher|die Regeln von neunzehnhundertdreiundsiebzig|zufälliger Start|ruhiger Start aus|kein ruhiger Start|ohne ruhigen Start)',
  ],

  QuietStartIntent: [
    '(ruhiger|sicherer|fairer) Start [an]',
    '[ich will einen|gib mir einen|mit|wieder mit|zurück zum] (ruhigen|sicheren|ruhigem) Start',
    '[zurück zu den] (normale|normalen|moderne|modernen) Regeln',
    '(klassische Regeln aus|keine klassischen Regeln mehr|schalte die klassischen Regeln aus|klassischen Modus ausschalten|lass mich in einer sicheren Höhle starten|lass mich sicher starten|ruhig starten|ohne Warnung starten)',
  ],
};
