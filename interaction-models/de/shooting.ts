/** Aiming and shooting. Cave slots hold the caves meant, in flight order. */

import { CORRECTION, PATH, PLAIN_PATH } from './parts';

const AT = '(auf|in|nach|durch|auf die|in die|durch die|auf Höhle|in Höhle|durch Höhle)';
const HIM = '(ihn|den Wumpus|das Vieh|das Untier|den Neffen|den Otyugh)';
const SHORT_PATH = '{caveOne} {caveTwo} [{caveThree}]';
const SURE =
  '(er ist|der Wumpus ist|er sitzt|er steckt|ich glaube er ist|er ist wahrscheinlich|ich weiß er ist)';
const FIRE = '(schieß|Feuer|schießen|schieß da rein|schieß ihn ab|da schieße ich hin|erledige ihn)';

export const SHOOTING = {
  ShootIntent: [
    // No path yet.
    '(schieß|schieße|schießen|Schuss|Feuer|feuern|Feuer frei|abschießen|abfeuern|Pfeil ab|Pfeil los|Pfeil marsch|Bogen|Bogen raus|Bogen spannen|schieß los|losschießen|peng|ich schieße|ich will schießen|ich möchte schießen|lass uns schießen|Zeit zu schießen|Zeit für einen Pfeil|anlegen und Feuer)',
    '(schieß|ich schieße|feuer) (einen Pfeil|den Pfeil) [ab]',
    '(schieß|ich schieße) (mit dem Bogen|mit Pfeil und Bogen|meinen letzten Pfeil)',
    '[ich will] (einen Pfeil|Pfeil) (schießen|abschießen|abfeuern)',
    '(einen Schuss abgeben|einen Schuss wagen|den Bogen benutzen)',
    '(spann|nimm|benutze|zück|hol|ich spanne|ich nehme) (den|meinen) Bogen [raus]',
    '(lass den Pfeil fliegen|lass ihn fliegen|leg einen Pfeil ein|ich wage einen Schuss|gib einen Schuss ab)',

    // A count is not a cave.
    '(schieß|schieß durch) {discarded} (Höhle|Höhlen|Räume|Pfeile) [weit]',
    '[durch] {discarded} (Höhle|Höhlen) [weit] schießen',
    `schieß durch {discarded} Höhlen ${PLAIN_PATH}`,

    // One cave.
    `(schieß|schieße|ich schieße|Schuss|Feuer|Pfeil|schießen|schieß einen Pfeil) ${AT} {caveOne}`,
    '(schieß|schieße|schießen|Schuss|Feuer|Pfeil|ich schieße) [Höhle] {caveOne}',
    `[ich will|ich möchte|einen Pfeil] ${AT} {caveOne} schießen`,
    '[einen Pfeil] (auf|in) {caveOne} (feuern|abschießen|abfeuern|schicken|jagen)',
    '(auf|in) {caveOne} (einen Pfeil schießen|schieße ich|wird geschossen)',
    '(schick|jag|feuer|wirf|setz|ich schicke|ich jage) (einen|den) Pfeil (in die|nach|auf|durch) {caveOne}',
    '(schieß|feuer|ich feuere) [einen Pfeil] (auf|in) {caveOne} ab',
    '(schieß|schieß auf|töte|erlege|erschieß|erledige|triff|hol dir) (den Wumpus|ihn|das Vieh) in {caveOne}',
    '[auf] den Wumpus in {caveOne} (schießen|abschießen|erlegen|töten)',
    'schieß (den Wumpus|ihn) in {caveOne} ab',
    '(schieß mit dem Bogen|Feuer frei|Pfeil ab|Pfeil los|ich wage einen Schuss|ich riskiere einen Schuss|mein Pfeil geht|der Pfeil fliegt|schieß meinen letzten Pfeil|baller|spann den Bogen und schieß) (auf|in die) {caveOne}',
    '(lass den Pfeil|der Pfeil soll) (in die|nach|durch) {caveOne} (fliegen|gehen)',
    'schieß (in|durch) den Gang [nach] {caveOne}',
    '(beschieß|ich beschieße|triff|triff die|erlege die) {caveOne}',
    '[die|Höhle] {caveOne} (schießen|beschießen|abschießen|Feuer|schieß|schieß da rein)',
    '(ziel|ich ziele) auf {caveOne} und (schieß|Feuer|lass los)',
    'auf {caveOne} zielen und schießen',
    'nicht (gehen|laufen) [sondern] (schieß auf {caveOne}|auf {caveOne} schießen)',

    // A path.
    `(schieß|schieß durch) ${PATH}`,
    `(durch|schieß auf|schieß in|schieß nach|schieß über|schieß durch die Höhlen|Pfeil durch|Schuss durch|Feuer|Feuer durch|schieß einen Pfeil durch|schick den Pfeil durch|ich schieße durch) ${PLAIN_PATH}`,
    `[einen Pfeil] (durch|auf|in|über) ${PLAIN_PATH} schießen`,
    '[schieß] durch {caveOne} (in die|nach|auf|bis|und dann in|dann durch|und weiter in) {caveTwo}',
    '[schieß] durch {caveOne} und {caveTwo} (in die|nach|auf|bis) {caveThree}',
    'durch {caveOne} (und {caveTwo}|{caveTwo} und {caveThree})',
    'schieß über {caveOne} (nach|auf|in die) {caveTwo}',
    'schieß über {caveOne} und {caveTwo} (nach|auf|in die) {caveThree}',
    '(über|durch) {caveOne} (nach|auf) {caveTwo} schießen',
    'schieß (erst durch|zuerst in) {caveOne} dann in {caveTwo} [und dann in {caveThree}]',
    'schieß von {caveOne} (nach|über) {caveTwo} nach {caveThree}',
    'schieß durch {caveOne} dann durch {caveTwo} dann durch {caveThree}',
    `(der Pfeil fliegt durch|der Pfeil geht durch|die Flugbahn ist|Flugbahn|Pfeil|Schuss|schieß um die Ecke durch|schieß der Reihe nach durch) ${SHORT_PATH}`,
    `(der Pfeil soll|lass den Pfeil) (durch|über) ${SHORT_PATH} fliegen`,

    // The target first, then the way there.
    'schieß (auf|in die|nach) {caveTwo} (über|durch) {caveOne}',
    'schieß (auf|in die) {caveThree} (über|durch) {caveOne} und {caveTwo}',
    '(auf|in die) {caveTwo} über {caveOne} schießen',

    // Corrections.
    `schieß [auf|in die] {discarded} ${CORRECTION} [auf|in die] {caveOne}`,
    '(nein|nein warte) schieß (auf|in die) {caveOne}',
    'schieß [auf] {discarded} nein schieß [auf] {caveOne}',
    'schieß [auf|in die] {caveOne} (nicht|statt|nicht auf|nicht in die) {discarded}',
    'schieß nicht (auf {discarded} sondern auf|in die {discarded} sondern in die) {caveOne}',
    'schieß [durch] {caveOne} {discarded} (nein|ich meine) {caveTwo}',
    'schieß [durch] {caveOne} {caveTwo} {discarded} (nein|ich meine) {caveThree}',

    // With a reason.
    `${SURE} in [der] {caveOne} [also] ${FIRE}`,
    `er muss in {caveOne} sein [also] ${FIRE}`,
    `(${SURE} in {discarded}|er muss in {discarded} sein) [also] schieß (auf|in die) {caveOne}`,
    'schieß (auf|in die) {caveOne} (da ist er|da muss er sein|da sitzt er|da steckt er|ich bin sicher|und töte ihn)',
    '(ich rieche ihn|hab dich|jetzt habe ich dich|nimm das|stirb Wumpus) schieß (auf|in die) {caveOne}',
    'der Wumpus muss in {caveOne} sein (schieß|schieß da rein|Feuer)',
    '(knall ihn ab|schieß ihn ab|ich versuche es mit einem Schuss|ich versuche einen Schuss) (in|auf) {caveOne}',
    'greif {caveOne} mit dem Bogen an',
    '(Pfeil|Schuss) über {caveOne} nach {caveTwo}',
    '(jetzt wird geschossen|ich versuche einen Schuss)',
    'mach ihn tot in {caveOne}',
    '(ballern|feuern) wir mal in die {caveOne}',
    'ich schieß jetzt auf die {caveOne}',
    'beschieße Höhle {caveOne}',
  ],

  // A target with no cave, in the verbs that the skill itself uses too.
  ShootHimIntent: [
    `(schieß|ich schieße) [auf] ${HIM}`,
    `(schieß|knall) ${HIM} ab`,
    `(erlege|ich erlege|erschieß|triff) ${HIM}`,
    `[ich will] ${HIM} (erlegen|erschießen|abschießen|treffen|töten)`,
    `auf ${HIM} schießen`,
    '(töte den Wumpus|erledige den Wumpus|hol dir den Wumpus|jag ihn|jag den Wumpus|erlegen|schieß um die Ecke|um die Ecke schießen)',
  ],

  ShootBothIntent: [
    '(schieß|ich schieße|ziel|ein Pfeil|schieß einen Pfeil) (durch|auf|in) (beide|beide Höhlen|alle beide|alle)',
    '(durch|auf|in) (beide|beide Höhlen|alle) (schießen|zielen)',
    '(durch beide|durch beide Höhlen|schieß beide|triff beide|beide treffen|beide mit einem Pfeil|beide auf einmal|ein Pfeil für beide)',
  ],

  AimIntent: [
    '(ziel|zielen|anlegen|leg an|anvisieren|ich will zielen|erst mal zielen|nur zielen)',
    '(ziel|ziele|ich ziele|zielen|leg an|richte den Bogen|richte den Pfeil) (auf|auf die|auf Höhle|in die|nach|durch) {caveOne}',
    '(auf|auf die|in die|durch) {caveOne} (zielen|anlegen)',
    '(visiere {caveOne} an|{caveOne} anvisieren|leg auf {caveOne} an|nimm {caveOne} ins Visier|mein Ziel ist {caveOne}|ziel {caveOne})',
    `(ziel|ziel auf|ziel durch|ziel über) ${PLAIN_PATH}`,
    `durch ${SHORT_PATH} zielen`,
    'ziel (durch|über) {caveOne} (und|dann|auf|nach) {caveTwo}',
    'ziel auf {caveTwo} (über|durch) {caveOne}',
    '(füge {caveOne} hinzu|{caveOne} hinzufügen|häng {caveOne} an|und weiter durch {caveOne}|{caveOne} noch dazu)',
    'ziel auf {discarded} (nein|ich meine) [auf] {caveOne}',
    'ziel auf {caveOne} aber (schieß noch nicht|noch nicht schießen|nicht schießen)',
  ],

  DoneIntent: [
    "(fertig|das war's|das ist alles|das wäre es|das war alles|das reicht so|das genügt|reicht so|mehr nicht|weiter nicht|nicht weiter|sonst nichts|keine mehr|keine weitere|keine weiteren Höhlen|nur die|nur diese|nur diese Höhle|bis dahin|bis dahin und nicht weiter|das ist der Weg|das ist die Flugbahn|der Weg ist fertig|Ende der Flugbahn|das war die letzte|weit genug|das ist weit genug|fertig gezielt|so lassen|ich bin fertig mit Zielen)",
    "(fertig|das war's|das ist alles) (schieß|Feuer|mehr nicht)",
    "nein (das war's|das ist alles)",
  ],

  CountIntent: ['[nur|durch|nur durch] {count} (Höhle|Höhlen|Räume) [weit]'],

  NumberIntent: [
    '[die|Höhle|die Höhle|Nummer|die Nummer|Höhle Nummer|Raum|Gang|Tunnel|Kammer|Tür|Ausgang] {caveOne}',
    '(nur|dann|und dann|danach|lieber|doch lieber|also|zuerst|zuletzt|als Nächstes|und zum Schluss) [die] {caveOne}',
    '(ich nehme|nimm|nehmen wir|wir nehmen|ich wähle|wähle|ich sage|sagen wir|ich meine|ich will|ich möchte|ich hätte gern|ich bin für|ich entscheide mich für|wie wäre es mit|mach|machen wir|nein warte|nein nur|die nächste ist|die erste ist|die letzte ist|ene mene muh) [die] {caveOne}',
    '[die] {caveOne} (bitte|natürlich|klingt gut|ist gut|soll es sein|nehme ich|nehmen|Stück|passt)',

    // A path.
    PATH,
    `(Höhlen|die Höhlen|erst) ${PLAIN_PATH}`,
    '(erst|zuerst|erst die|die) {caveOne} (dann|und dann|dann die|und dann die|danach|und die) {caveTwo} [dann {caveThree}]',
    '{caveOne} (und dann|danach) {caveTwo}',
    'Höhle {caveOne} (und|dann) Höhle {caveTwo}',

    // Corrections.
    `{discarded} ${CORRECTION} {caveOne}`,
    '{caveOne} nicht {discarded}',
    'nicht [die] {discarded} sondern [die] {caveOne}',
    '{caveOne} {discarded} (nein|ich meine) {caveTwo}',
  ],
};
