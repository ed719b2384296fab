/** Taking a turn back, and choosing whether to have it read back first. "Zurück" alone is a walk. */

const TURN = '(den Zug|den letzten Zug|den Schuss|den Schritt|das Letzte)';
const READ_BACKS = '(Rückfragen|Nachfragen|Bestätigungen)';

export const TAKE_BACK = {
  UndoIntent: [
    '(rückgängig|rückgängig machen|widerrufen|zurücknehmen|zurückspulen|spul zurück|Kommando zurück|undo|Zug zurück|letzten Zug zurück)',
    `mach (das|es|${TURN}) rückgängig`,
    `(das|${TURN}) (rückgängig machen|zurücknehmen)`,
    `(nimm|ich nehme) (das|es|${TURN}) zurück`,
    '[nein] das habe ich (nicht|nie|gar nicht|so nicht) (gesagt|gemeint|gewollt)',
    '[nein] (das wollte ich nicht|das meinte ich nicht|so war das nicht gemeint|du hast dich verhört|da hast du dich verhört|du hast mich falsch verstanden|das hast du falsch verstanden|falsch verstanden)',
    'ich habe (nicht|nie) (schießen|ja|zurück|{discarded}|nach {discarded}) gesagt',
    '[nein] (ich sagte|ich meinte) [die] {cave}',
    '[nein] (ich sagte|ich meinte) (geh nach {cave}|schieß auf {target}|schieß nach {aimed}|[nach] {direction}|[das|den|die] {gear})',
    '(falsch|ganz falsch|falsche Höhle|falsche Zahl|das ist falsch|nein falsch|nein das ist falsch|stimmt nicht|das stimmt nicht|nein das stimmt nicht|das ist nicht richtig|so nicht)',
    '([nein] ich habe {cave} (gesagt|gemeint)|nein [die] {cave}|[die] {cave} habe ich gesagt)',
    '((ich sagte|ich meinte) {cave} nicht {discarded}|nicht [die] {discarded} (ich meinte|ich sagte) [die] {cave})',
    '(das ist nicht was ich gesagt habe|ich habe etwas anderes gesagt|ich habe nichts gesagt|ich habe mich versprochen|ich habe mich vertan|das war ein Versehen|das war ein Missverständnis|das war keine Absicht|aus Versehen|verhört|das zählt nicht|das gilt nicht|da wollte ich nicht hin|das wollte ich gar nicht)',
  ],

  ReadBacksOnIntent: [
    `[mach die|schalte die] ${READ_BACKS} [wieder] (an|ein)`,
    `${READ_BACKS} (einschalten|anschalten|aktivieren)`,
    '(mit Rückfragen|wieder mit Rückfragen|ich will wieder Rückfragen|frag wieder nach|frag vorher nach|frag mich immer vorher|frag mich bevor du schießt|lass mich Schüsse bestätigen)',
  ],

  ReadBacksOffIntent: [
    `[mach die|schalte die] ${READ_BACKS} (aus|ab)`,
    `${READ_BACKS} (ausschalten|abschalten|deaktivieren)`,
    `(ohne|keine) ${READ_BACKS} [mehr]`,
    '(frag nicht mehr nach|frag nicht immer nach|frag nicht jedes Mal|nicht mehr nachfragen|hör auf nachzufragen|Schluss mit den Rückfragen|ich will nicht immer bestätigen)',
  ],
};
