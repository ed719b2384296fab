/** The expedition's gear and stolen things. Its moves and shots are the hunt's. */

const EITHER_CASE = 'die Uhr|das Klavier|das Schaf|das Fahrrad|die Trommel|das Pferd|die Katze';
const SUBJECT = `(${EITHER_CASE}|der Hahn|der Hund|der Truthahn|der Löffel)`;
const OBJECT = `(${EITHER_CASE}|den Hahn|den Hund|den Truthahn|den Löffel)`;
const NOISE =
  '(Ticken|Klimpern|Kikeriki|Blöken|Klingeln|Bellen|Trommeln|Wiehern|Kollern|Schnurren|Klappern)';

export const EXPEDITION = {
  VillageIntent: [
    'was (habe ich|haben wir) [schon|bisher] (gerettet|heimgebracht|nach Hause gebracht|zurückgeholt)',
    '(was fehlt dem Dorf|was fehlt im Dorf) [noch]',
    '(wie geht es|was ist mit|erzähl mir von) (dem|meinem|unserem) Dorf',
    '(welche|wie viele) (Dinge|Sachen) (habe ich gerettet|sind daheim|sind zu Hause|fehlen noch)',
    'wie viele Löffel (habe ich|habe ich gefunden|fehlen noch)',
    '(was hat er gestohlen|was hat er noch|was ist schon daheim|was ist noch zu retten|das Dorf|mein Dorf|was macht das Dorf|meine Rettungen)',
  ],

  ThingIntent: [
    `wo (ist|war) ${SUBJECT}`,
    `(rette|hol|such|finde) ${OBJECT}`,
    `${OBJECT} (retten|holen|suchen)`,
    `(habe ich ${OBJECT} [schon]|wo habe ich ${OBJECT} gehört|ich will erst ${OBJECT})`,
    `(wo war das|woher kommt das|folge dem) ${NOISE}`,
    '(was suche ich|was suche ich hier|was ist hier versteckt|worauf soll ich horchen|was muss ich retten|was wurde hier gestohlen)',
    `(${SUBJECT} ist in [der] {cave}|${SUBJECT} muss in [der] {cave} sein)`,
    `(ich glaube ${SUBJECT} ist|rette ${OBJECT}) in {cave}`,
    `(hol ${OBJECT}|das ${NOISE} kommt) aus der {cave}`,
    '(rette|Rettung in) {cave}',
  ],

  GearIntent: [
    '[der|den|die|das|ein|einen] {gear}',
    '(ich nehme|nimm|wir nehmen|ich wähle|ich will|ich möchte|gib mir|ich hätte gern|ich entscheide mich für|lieber|her mit|ich brauche) {gear}',
    '{gear} (bitte|nehmen|mitnehmen|klingt gut|wäre gut|wär gut|ist besser|nehme ich|kann ich brauchen)',
    '(ich nehme|nimm) {gear} mit',
    '{gear} einpacken bitte',
  ],

  RideBatsIntent: [
    '[ich will] mit den Fledermäusen [über die Schlucht] (fliegen|mitfliegen|reisen)',
    '(flieg|ich fliege) mit den Fledermäusen [über die Schlucht|hinüber]',
    '(reite auf den Fledermäusen|auf den Fledermäusen reiten|nimm die Fledermäuse|ruf die Fledermäuse|geh zu den Fledermäusen|zu den Fledermäusen|geh ins Nest|geh ins Fledermausnest|lass dich von den Fledermäusen tragen)',
    '(flieg über die Schlucht|über die Schlucht fliegen|über die Schlucht|überquere die Schlucht|die Schlucht überqueren|wie komme ich über die Schlucht|wie komme ich auf die andere Seite|wie fliege ich mit den Fledermäusen)',
  ],

  StoneIntent: [
    '(wirf|werfe|ich werfe|schmeiß|benutze|roll) (den|einen|meinen) Stein',
    '[den|einen] Stein (werfen|benutzen|schmeißen|einsetzen)',
    '(wirf|ich werfe|schmeiß|roll) [den|einen] Stein (in|in die|in Höhle|nach|auf) {cave}',
    '[den] Stein (in|in die|in Höhle|nach|auf) {cave} [werfen]',
    '(wirf|wirf ihn) (in|in die|nach) {cave}',
    '(teste|prüfe|probier) [die] {cave} mit dem Stein',
    '[die] {cave} mit dem Stein (testen|prüfen)',
    'benutze den Stein (für|bei|in) {cave}',
    'Stein {cave}',
    'Kiesel in die {cave}',
  ],
};
