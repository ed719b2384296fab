/** The expedition's gear. Its moves and shots are the hunt's. */

export const EXPEDITION = {
  GearIntent: [
    '[der|den|die|das|ein|einen] {gear}',
    '(ich nehme|nimm|wir nehmen|ich wähle|ich will|ich möchte|gib mir|ich hätte gern|ich entscheide mich für|lieber|her mit|ich brauche) {gear}',
    '{gear} (bitte|nehmen|mitnehmen|klingt gut|wäre gut|wär gut|ist besser|nehme ich|kann ich brauchen)',
    '(ich nehme|nimm) {gear} mit',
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
  ],
};
