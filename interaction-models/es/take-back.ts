/** Taking a turn back, and choosing whether to have it read back first. */

const READ_BACKS = '(las confirmaciones|confirmaciones|la confirmación)';

export const TAKE_BACK = {
  // "Vuelve atrás" is a walk, so no sample here has either word.
  UndoIntent: [
    '(deshacer|deshaz|deshazlo|deshacerlo|anúlalo|revierte|revertir|rebobina|retiro lo dicho|lo retiro|corrige eso)',
    '(deshaz|deshacer|anula|revierte) (eso|lo último|la jugada|la última jugada|mi última jugada|el último movimiento|el último disparo|ese disparo)',
    '[no] (eso no es lo que dije|no es lo que he dicho|yo no dije eso|no dije eso|no he dicho eso|no quise decir eso|no quería decir eso|no quería hacer eso|no te pedí eso)',
    '[no] [me] (entendiste|has entendido|oíste|has oído|escuchaste) mal',
    '[no] (te equivocaste|te has equivocado) [de cueva]',
    '(no me entendiste|no me has entendido|eso no es lo que quería|no era mi intención|fue sin querer|lo dije sin querer|me equivoqué de cueva|me equivoqué de número|cueva equivocada)',
    '(dije|he dicho|quise decir|quería decir) [la] {cave}',
    '(dije|he dicho) (ve a la {cave}|dispara a la {target}|dispara al {aimed}|[al] {direction}|[la] {gear})',
    '(era la {cave}|está mal|eso está mal|no eso está mal|no era esa|no es eso|no es esa)',
    '((dije|he dicho) {cave} no {discarded}|no (dije|he dicho) [la] {discarded})',
    '(me equivoqué|entendiste mal|no dije eso) (deshaz eso|deshazlo|deshacer)',
  ],

  ReadBacksOnIntent: [
    `(activa|pon|quiero|vuelve a activar|que vuelvan) ${READ_BACKS}`,
    '(con confirmaciones|confirmaciones activadas|confirma siempre|pídeme confirmación|confirma mis jugadas|confirma mis disparos|pregúntame antes de disparar|pregúntame siempre antes)',
  ],

  ReadBacksOffIntent: [
    `(quita|desactiva|apaga|no quiero|sáltate) ${READ_BACKS}`,
    '(sin|no más|basta de) confirmaciones',
    '(confirmaciones desactivadas|deja de confirmar|deja de pedir confirmación|no me pidas confirmación|no confirmes mis jugadas|deja de preguntarme si estoy seguro|no me preguntes cada vez|ya no me preguntes)',
  ],
};
