/** Walking between numbered caves. An order comes with its verb first, or last as an infinitive. */

import { CORRECTION } from './parts';

const TO = '(nach|zu|zur|in|in die|in Höhle|zu Höhle)';
const SAFE = '(ist sicher|müsste sicher sein|sieht gut aus|sieht sicher aus|ist frei)';

export const MOVING = {
  MoveIntent: [
    // No cave yet.
    '(geh|gehen|laufen|bewegen|ich will gehen|ich möchte mich bewegen|Höhle wechseln|woanders hin|geh woanders hin|in eine andere Höhle|geh in eine andere Höhle|geh in die nächste Höhle|ich will lieber laufen)',

    // These may answer "Wohin?", so they must not cost an arrow. A raised bow takes them as its target.
    `${TO} {cave}`,
    '(durch|durch die|durch Höhle|Richtung) {cave}',
    '(ab|auf|weiter|zurück|rüber|rein|los|runter|hinein) (nach|zur|in die|zu Höhle) {cave}',

    `(geh|gehe|ich gehe|wir gehen|lauf|gehen wir|ich will|ich möchte) ${TO} {cave}`,
    `[ich möchte|ich will|lass uns] ${TO} {cave} gehen`,
    '(geh|gehe) [Höhle|Raum|Nummer|auf|auf die|durch|durch Gang|in Raum|in die Höhle|zu Nummer] {cave}',
    '(kriech|schleich|kletter|spring|hüpf|renn|wandere|marschier|wechsle|beweg dich|beweg mich|zieh|flieh|flüchte|fahr) (nach|in die) {cave}',
    '(nach|in die) {cave} (laufen|kriechen|schleichen|wechseln|bewegen|rennen|weitergehen|zurückgehen|zurück|weiter|rein|reingehen|ziehen)',
    '(geh|lauf|ich gehe|ich will|bring mich|renn) (zurück|weiter) (nach|zur|in die|zu Höhle) {cave}',
    '(geh|ich gehe|ich will|bring mich) (nach|in die) {cave} (zurück|weiter|rein)',
    'zurück (nach|in die) {cave} gehen',
    '(bring mich|bring uns|führ mich|schick mich|setz mich) (nach|zur|in die|zu Höhle) {cave}',
    '(nach|zu Höhle) {cave} bringen',
    '(betritt|betrete|ich betrete|erkunde|erforsche|besuche|probier|versuch|ich probiere|ich versuche|probieren wir|ich riskiere|ich wage|ich teste) [die|Höhle] {cave}',
    '[die|Höhle] {cave} (betreten|erkunden|erforschen|besuchen|probieren|ausprobieren|versuchen|riskieren)',
    '(ich probiere|probier) die {cave} aus',
    '(ich versuche es|probieren wir es|ich versuche mein Glück) (mit|in) {cave}',
    '(nimm|ich nehme|benutze|folge|geh durch) den Gang (nach|zur) {cave}',
    '(nimm|ich nehme) (Gang|Tunnel|Ausgang|Tür) {cave}',
    '[den] (Gang|Tunnel|Weg) nach {cave} [nehmen]',
    '(ich wage mich|ich traue mich|ich mache mich auf den Weg|auf geht es|weiter geht es|los geht es|es geht|mein Weg führt|ab geht es|nichts wie weg|schnell weg|raus hier) (nach|in die) {cave}',
    '(ich schaue|schauen wir|wir gucken) (in die|nach) {cave} [rein]',
    '(ich schaue mir|schauen wir uns) [die] {cave} an',
    '(mal sehen|schauen wir) was in {cave} ist',
    '(nächster Halt|nächste Station|mein nächster Zug ist|mein nächstes Ziel ist) {cave}',
    '[die] {cave} (da gehe ich hin|da will ich hin|geh da hin|ich komme|da gehen wir rein)',
    'in die {cave} (gehe ich|will ich|geht es|mit mir)',
    '(schnuppere|schnuppere nochmal|pirsch dich|ich pirsche mich) in {cave}',

    // Corrections.
    `(geh nach|geh in die|nach|in die) {discarded} ${CORRECTION} [nach|in die] {cave}`,
    '(nein|nö|nein warte) [geh|ich will] (nach|in die) {cave}',
    '[geh nach] {discarded} nein geh nach {cave}',
    '[geh] nach {cave} (nicht|statt|nicht nach) {discarded}',
    '[geh] nicht (nach|in die) {discarded} [sondern] (nach|in die) {cave}',
    'nicht {discarded} geh nach {cave}',
    '[geh] von {discarded} nach {cave}',

    // With a reason.
    `[die|ich glaube die] {cave} ${SAFE} [also] (geh da hin|da gehe ich hin|nichts wie hin)`,
    `[die] {discarded} ${SAFE} [also] (geh nach|nach) {cave}`,
    'geh nach {cave} (da ist es sicher|die ist sicher|da war ich noch nicht|und schau dich um|und horch)',
    '(hier stinkt es|hier zieht es|zu gefährlich|ich habe Angst|ich riskiere es|ich rieche ihn) [also] (geh|zurück|geh zurück) nach {cave}',
    'in {cave} war ich noch nicht [also] (geh da hin|da gehe ich hin)',
    '(ich riskiere es|ich bin mutig|ich drehe um) und gehe nach {cave}',
    '(ich mache mich auf|ich wage es|weiter mit|ich mache weiter mit|ich wage einen Schritt) [in die] {cave}',
    '(ich entscheide mich|ich habe vor|ich versuche|es ist Zeit) nach {cave} zu gehen',
    '[in|in der] {cave} (nachschauen|nachsehen|umsehen|reinschauen)',
    '(schau|ich schaue|ich schaue mich) in {cave} (nach|um)',
    '(geh|ich gehe) durch den Gang {cave}',
    'ich mag (nach|in die) {cave}',
    'wir schauen mal in der {cave} vorbei',
    'mach mal weiter Richtung Höhle {cave}',
    "jetzt geht's in Höhle {cave}",
    'vorrücken auf {cave}',
    'könnten wir bitte in die Höhle {cave} gehen',
  ],

  BackIntent: [
    '(zurück|zurückgehen|zurücklaufen|umkehren|umdrehen|Rückzug|rückwärts|kehrt|kehrt marsch|retour|zurück zurück)',
    '(geh|gehe|lauf|renn|ich gehe|ich will|bring mich|wir gehen|schnell|nichts wie|lieber) [wieder] (zurück|retour)',
    '[wieder|ich will|lass uns] zurück gehen',
    '(nein|nein warte) [geh] zurück',
    '(kehr um|dreh um|dreh dich um|ich kehre um|ich drehe um|wir kehren um|mach kehrt|geh rückwärts|zieh dich zurück|ich ziehe mich zurück|wieder zurück|wieder raus|dreh um und geh zurück)',
    '[geh] (einen Schritt|eine Höhle|einen Raum|ein Feld|eins|einen|ein Stück|den Weg|denselben Weg|den gleichen Weg|dahin) zurück',
    '(einen Schritt|eine Höhle) (zurückgehen|zurück gehen)',
    '[geh] [zurück] (in die|zur) (vorige|vorigen|vorherige|vorherigen) [Höhle]',
    '[geh] zurück (in die letzte|zur letzten) Höhle',
    '[geh] (in die letzte|zur letzten|in die vorige|zur vorherigen) Höhle zurück',
    '[geh] [zurück] (in die|zur) Höhle (davor|von vorhin|von eben|aus der ich kam)',
    '[geh|bring mich] (zurück|dahin|dahin zurück|zurück dahin) wo (ich herkam|ich herkomme|ich hergekommen bin|ich war|ich vorher war|ich eben war|wir herkamen|wir vorher waren|wir hergekommen sind)',
    '(vorige|vorherige) Höhle',
    '(hier stinkt es|hier zieht es|zu gefährlich|das ist mir zu riskant|Sackgasse|falscher Weg|ich habe Angst) [also] (zurück|geh zurück|umkehren)',
    '[geh|ich gehe] (den Weg zurück|zurück den Weg) den ich (gekommen bin|kam)',
    '[geh|ich will] wieder in die (letzte|vorige) Höhle',
  ],

  PickOneIntent: [
    '(die|den|das|der|nimm die|nimm den|ich nehme die|ich nehme den|ich nehme das|geh in die|geh durch den|in die|ich will das|gib mir das|probier die) {position}',
    '[die|nimm die|geh in die|ich nehme den] {position} (Höhle|Gang|Tunnel|Ausgang|Möglichkeit|Option|Zahl|davon|von denen|die du gesagt hast)',
    '[die|den] {position} [Höhle|Gang] nehmen',
    '[nimm|geh in] die in der {position}',
    '[geh] (dahin|in die|in die Höhle|irgendwohin|die) (wo|in der|die) (ich|wir) {position}',
  ],

  GoToIntent: [
    '[geh|lauf|bring mich|bring uns|führ mich|ich will|ich gehe] [zurück] (zum|zur|in die|in den|an den) {place}',
    '[geh|bring mich|ich will] (zum|zur) {place} zurück',
    '[zurück] (zum|zur) {place} (gehen|laufen|zurückgehen|bringen)',
    '(auf|ab|weiter|ganz zurück) (zum|zur) {place}',
    '[geh|bring mich] [zurück] (in die|zur) Höhle mit (dem|der) {place}',
    '[geh|bring mich] (zurück|dahin|dahin zurück|zurück dahin) wo (es|ich|ich ihn) {place}',
    '[geh|bring mich] (zurück|dahin) wo (der|die) {place} (war|ist)',
  ],
};
