/**
 * What mentions an action and doesn't ask for it. Amazon gives an utterance to the intent with the
 * nearest sample, so without these "geh nicht nach fünf" would arrive as a move.
 */

const THERE = '(nach {cave}|in die {cave}|nach {direction})';
const AT = '(auf {cave}|in die {cave}|nach {direction})';
const TO_ACT = `(${THERE} gehen|${AT} schießen)`;
const MAIN_ACT = '(nach {cave} gehen|auf {cave} schießen|nach {direction} gehen)';
const ORDER = '(geh nach {cave}|schieß auf {cave}|geh nach {direction})';
const NOT = '(nicht|bloß nicht|auf keinen Fall|niemals|lieber nicht)';

export const REMARKS = {
  // A cave named with doubt or alarm. The skill only asks what was meant.
  GuessIntent: [
    '(vielleicht|wahrscheinlich|vermutlich|bestimmt|hoffentlich|ich glaube|ich würde sagen|mein Bauch sagt|es ist|es ist wahrscheinlich) [die|in|in der] {cave}',
    '[die|in|in der] {cave} (vielleicht|wahrscheinlich|hoffentlich|glaube ich|würde ich sagen|oder)',
    '(oh|oh oh|oh nein|oh je|oh Gott|oje|ups|huch|igitt|Mist|Vorsicht) [in] {cave}',
    '[in] {cave} (oh oh|oh nein|oje|muss es sein)',
    '[in] {target} (da ist er|da sitzt er|da steckt er|da muss er sein)',
    '(es muss|muss|muss es|das muss|es müsste) [die|in] {cave} sein',
    '(ich tippe auf|auf|auf die) {cave}',
    '[ich glaube] (er ist|der Wumpus ist) in [der] {target}',
    '(er|der Wumpus) (ist wahrscheinlich|ist bestimmt|steckt|sitzt) in {target}',
    '(er|der Wumpus) (muss|müsste|kann nur) in [der] {target} sein',
    '(dann|also) (muss er in [der] {target} sein|ist er in [der] {target})',
    '(er|der Wumpus) (könnte in {cave} sein|ist vielleicht in {cave})',
    'vielleicht (ist er|ist der Wumpus|er ist) in [der] {cave}',
    'vielleicht in [der] {cave} (ist der Wumpus|ist er)',
    '[ich glaube] in [der] {target} (ist der Wumpus|ist er|muss er sein)',
    '(vielleicht (geh|gehe ich) nach {cave}|geh vielleicht nach {cave}|geh nach {cave} vielleicht)',
  ],

  RemarkIntent: [
    // Refusals. The "nicht" may stand before the cave or after it.
    `[geh|ich gehe|ich will] ${NOT} ${THERE}`,
    `(schieß|ich schieße) ${NOT} ${AT}`,
    `(nicht|bloß nicht|ich will nicht|ich möchte nicht|wir sollten nicht|ich kann nicht|ich werde nicht|ich wollte nicht|lass uns nicht|ich würde nie|nein nicht) ${TO_ACT}`,
    `${THERE} (nicht|lieber nicht|gehe ich nicht|will ich nicht|auf keinen Fall|traue ich mich nicht|kriegst du mich nicht|bringen mich keine zehn Pferde)`,
    `${AT} schieße ich nicht`,
    '(nicht|nicht die|bloß nicht die|auf keinen Fall|alles außer|alles nur nicht|nein nicht|meide|Finger weg von|weg von|raus aus|ich bleibe in|ich traue mich nicht in die|ich habe Angst vor|ich hasse|nicht auf|ziel nicht auf|bring mich nicht nach|wirf den Stein nicht in) {cave}',
    '[die] {cave} (nicht|lieber nicht|auf keinen Fall|nehme ich nicht|mag ich nicht|gefällt mir nicht|meiden)',
    '(nicht|bloß nicht|alles außer) {direction}',
    'ich habe (nicht|nie) stopp gesagt',
    '[ich will|ich möchte|ich wollte|bitte|noch|ich will noch] nicht (gehen|bewegen|zurück|zurückgehen|kämpfen|fliehen|weglaufen|aufhören|beenden|aufgeben|neu anfangen|von vorne anfangen|erkunden)',
    '(kein Zurück|es gibt kein Zurück|geh nicht|geh nicht zurück|geh da nicht rein|hör nicht auf|ich höre nicht auf|ich gebe nicht auf|ich gehe nicht zurück|ich kämpfe nicht|beende das Spiel nicht|lösch meine Daten nicht|lösch nichts|nichts löschen|meine Daten nicht löschen|ich bin noch nicht fertig|ich spiele noch)',
    '[ich will|ich brauche|gib mir|ich wollte|bitte] (keinen Tipp|keine Tipps|keine Hilfe|keinen Hinweis|kein neues Spiel)',
    '(verrat nichts|nichts verraten|nicht verraten|sag es mir nicht|nicht vorsagen|hilf mir nicht|ich schaffe das allein|ich will es selbst herausfinden|ohne Tipps)',

    // Suppositions, and second thoughts.
    `(wenn ich|angenommen ich|ich überlege ob ich|ich weiß nicht ob ich|ich frage mich ob ich) (${THERE} gehe|${AT} schieße)`,
    `(ich könnte|man könnte|wir könnten|ich wollte|ich wollte gerade|nächstes Mal|später|später können wir|er will|Papa will|meine Schwester will) ${MAIN_ACT}`,
    '(ich könnte|ich wollte|er will|sie will) nach {cave}',
    '(schieß|geh) (nächstes Mal|später|nachher) (auf|nach) {cave}',
    `${ORDER} (oder nicht|oder doch nicht|oder lieber nicht|nein warte|nein doch nicht|ach nee|war ein Witz|wenn es sicher ist|falls er da ist|später|nächstes Mal|morgen|nicht)`,
    `(wenn es sicher ist|falls er da ist) ${ORDER}`,
    '[nach|geh nach|schieß auf|entweder|vielleicht|er ist in|er ist entweder in|die Grube ist in|soll ich nach] {cave} oder [doch|vielleicht|nach|in] {discarded}',
    '(vielleicht {cave} vielleicht|geh nach {cave} und dann nach|geh nach {cave} und schieß auf|schieß auf {cave} und geh nach) {discarded}',
    '(er sagt|sie sagt|Mama sagt|Papa sagt|mein Bruder sagt|du hast gesagt|ich habe vorhin gesagt) (geh nach|schieß auf) {cave}',

    // Looking back.
    `(ich bin|wir sind|ich bin schon|ich wäre fast|wäre ich doch|wäre ich bloß nicht|warum bin ich|letztes Mal bin ich) ${THERE} gegangen`,
    `(ich habe|ich habe schon|ich hätte fast|hätte ich doch|warum habe ich|du hast) ${AT} geschossen`,
    `(ich hätte|ich hätte nicht|wir hätten) ${MAIN_ACT} sollen`,
    '(ich war in|ich war schon in|ich war gerade in|wir waren schon in|ich war noch nie in|ich komme aus|ich komme von|ich bin in|wir sind in|ich bin wieder in) {cave}',
    'in {cave} (war ich schon|waren wir schon|war ich noch nicht|bin ich gestorben|bin ich reingefallen|hat es gezogen|hat es gestunken|zieht es|stinkt es|war nichts)',
    '(ich komme von|ich war schon im|es stinkt im|der Geruch kommt von|das Monster ist im) {direction}',
    'im {direction} (war ich schon|ist eine Grube|ist eine Wand|stinkt es|ist das Monster)',

    // Thinking aloud.
    '[ich glaube|vielleicht] in [der] {cave} (ist eine Grube|ist die Grube|sind Fledermäuse|war ein Luftzug|ist keine Grube|ist nichts|könnte eine Grube sein)',
    '[ich glaube] (die Grube ist|die Fledermäuse sind|er ist nicht|er war|da ist eine Grube) in [der] {cave}',
    'die Fledermäuse müssen in [der] {cave} sein',
    'hier (ist kein Luftzug|ist kein Geruch|sind keine Fledermäuse) also (ist sie|sind sie) in {cave}',
    '(er kann nicht|der Wumpus kann nicht|die Grube muss|die Grube könnte|die Grube kann nicht) in {cave} sein',
    '({cave}|die {cave}|{direction}) (ist gefährlich|ist riskant|ist zu riskant|ist eine Grube|ist eine Falle|ist sicher|ist eine Sackgasse|fällt weg|scheidet aus|stinkt|war ein Fehler|war sicher|ist verdächtig|wäre Selbstmord|könnte eine Grube sein|hat Fledermäuse|hatten wir schon)',
    '(Gänge führen nach|ich kann nach|wir haben also) {cave} und {discarded}',
    '(ich rieche ihn|ich rieche was|es stinkt|hier stinkt es|es zieht|hier zieht es|er ist nah|er ist ganz in der Nähe|er muss hier irgendwo sein|ich spüre einen Luftzug|ich höre Fledermäuse|irgendwo ist eine Grube|ich weiß wo er ist|das ist eine Falle|Sackgasse|fifty fifty|das ist riskant|zu riskant|zu gefährlich|das ist mir zu riskant|hier war ich schon|wir laufen im Kreis|ich habe nur noch einen Pfeil|gleich haben wir ihn|so weit so gut)',

    // Hesitations. None of them is a yes.
    '(hm|äh|ähm|oh|ah|ach|aha|ach so|ach ja|also|tja|naja|na|nun|und|aber|oder|so|soso|vielleicht|eventuell|kann sein|echt|wirklich|im Ernst|interessant|verstehe|ich meine|mal sehen|mal schauen|schauen wir mal|egal|mir egal|na und|kommt darauf an|gute Frage|jein|hör zu|pass auf)',
    '(okay|gut|ja|also|hm|tja) (äh|also|aber|hm|mal sehen|vielleicht)',
    '(vielleicht ja|vielleicht nein|vielleicht ja vielleicht nein|wahrscheinlich ja|wahrscheinlich nicht|vielleicht später|vielleicht morgen|nächstes Mal|ja weiter|ja weiterspielen|ja aber nicht jetzt|bitte korrigieren|korrigier das)',
    '(ja ja|ja nee|ja nein|nein ja|ja und nein|ja oder nein|ja warte|ja Moment|ja nein vielleicht|ah okay|hm okay|die da|die andere|das da)',
    '(ich weiß nicht|weiß nicht|ich weiß es nicht|weiß ich nicht|keine Ahnung|ich habe keine Ahnung|kein Plan|ich bin nicht sicher|ich bin mir nicht sicher|ich kann mich nicht entscheiden|habe ich vergessen|schwierig|knifflig|schwer zu sagen|schwere Entscheidung)',

    // Complaints and cheers.
    '[das ist|das war|das ist ja|das Spiel ist|du bist|wie|so|voll] (unfair|gemein|fies|blöd|doof|dumm|nervig|langweilig|schwer|unmöglich|komisch|verwirrend|lustig|witzig|cool|toll|super|spannend|eklig|krass|knapp)',
    '(das ist nicht fair|du schummelst|du mogelst|du hast geschummelt|Betrug|du hörst nie zu|du hörst mir nicht zu|das ergibt keinen Sinn|ich hasse dieses Spiel|ich hasse Fledermäuse|blöde Fledermäuse|blöder Wumpus|blödes Spiel|schon wieder Fledermäuse|schon wieder|nicht schon wieder|ach komm|komm schon|beeil dich|das gibt es doch nicht|das darf nicht wahr sein|willst du mich veräppeln|immer ich|typisch|war ja klar|ich verliere immer|ich sterbe dauernd|mir ist langweilig|ich bin müde|ich habe Hunger|daneben|ich bin tot|verloren|er hat mich gefressen|ich wusste es|das dauert ewig|so ein Mist|so ein Pech|Pech gehabt|Glück gehabt|Schwein gehabt|das macht Spaß|du nervst)',
    '(oh|ach) (nein|nee|je|Mann|Gott|mein Gott|Mist|du Schreck|du meine Güte|wie schade)',
    '(Mist|verflixt|Menno|Mensch|Mann|Alter|oje|ups|hoppla|huch|aua|autsch|igitt|pfui|puh|uff|boah|wow|haha|juhu|hurra|Treffer|Volltreffer|erwischt|hab dich|ich habe ihn|gewonnen|ich habe gewonnen|geschafft|prima|klasse|schön|sehr gut|gut gemacht|nicht schlecht|nimm das|schade|zum Glück|Gott sei Dank|danke|danke schön|vielen Dank|merci|verstanden|gut zu wissen|nie wieder|ich liebe dieses Spiel)',

    // Talk that is meant for someone else.
    '(ich rede nicht mit dir|dich meine ich nicht|nicht du|ich bin dran|du bist dran|jetzt ich|lass mich mal|Mama guck mal|Papa komm mal|sei leise|seid mal leise|hör auf damit|hört auf zu streiten|lass deine Schwester in Ruhe|lass mich in Ruhe|geh weg|geh da runter|setz dich|beruhig dich|rutsch mal|komm her|komm zurück|das Essen ist fertig|ab ins Bett|mach die Tür zu|wer ist das|ich muss aufs Klo|was meinst du Mama)',
    '(ich bin|er ist|sie ist) {discarded} [Jahre alt]',
    '(wir essen um|ich komme um|wir fahren um|weck mich um|zähl bis|Seite|Kanal|Lautstärke|um|halb|Viertel nach) {discarded}',
    '[noch|in|um] {discarded} (Uhr|Euro|Grad|Stunden)',
    '(noch|in) {discarded} Minuten',
    '(da zieht es|da zieht es mir zu sehr|das ist mir zu heikel|da stinkt es)',
    '[die] {cave} lassen wir [aus]',
    '(vielleicht sollte ich|gleich werde ich|nachher werde ich) (schießen|gehen|zurückgehen|aufhören)',
    '(ich mag|ich liebe|ich hasse) (die Expedition|das Labyrinth|die Jagd)',
    '(oh eine Höhle|ich gehe weg|ich gehe kurz weg|ich muss kurz los|ich gehe kurz in die Küche|ach ja stimmt)',

    // Everyday talk that shares words with an order.
    '(das Essen ist fertig|Papa ist schon da|schon wieder verloren|schon wieder dieser Geruch|ich spiele heute schlecht|bei mir läuft alles falsch)',
    '(meine Schwester|mein Opa|mein Freund) (gewinnt immer|trifft nie|will später spielen|schießt immer daneben)',
    '[nach] {direction} (auf keinen Fall|klingt gefährlich|wäre Wahnsinn)',
    '{direction} auf keinen Fall',
    'ich glaub ich spinne',
    'danke für den Tipp',
    'ganz ruhig bleiben',
    'ich dachte an die {cave}',
    'ich will nicht dass du meine Daten löschst',
    'was meinst du denn dazu Papa',
    'in die {cave} zu gehen wäre echt dumm',
  ],

  BanterIntent: [
    '{banter}',
    '{banter} (Wumpus|Herr Wumpus|lieber Wumpus|kleiner Wumpus|hier|ein Lied|mir was vor|im Dunkeln|vor dem Wumpus)',
    '(sag|ich sage|wie|das ist|es ist|es ist so|hier ist es|ich habe|ich habe solche|ich kriege|ich|der Wumpus|er) {banter}',
    '(kann ich|können wir|kannst du|ich will|darf ich) [den Wumpus|ihn|mich mit dem Wumpus|ein Lied] {banter}',
    '(den Wumpus|ist der Wumpus|ist er) {banter}',
    '{banter} den Wumpus',
  ],
};
