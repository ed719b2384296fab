import { phrases } from '../phrases';

/** Alexa understands her built-in intents with no samples. These phrases stand in for that. */
export const BUILT_INS = {
  'AMAZON.YesIntent':
    phrases(`sí, sí sí [sí], sip, simón, claro, claro que sí, sí claro, por supuesto, desde luego, correcto,
    exacto, exactamente, afirmativo, efectivamente, obvio, confirmo, confirmado, acepto, sin duda, obviamente,
    sí (vale|ok|está bien|por supuesto|desde luego|de acuerdo|claro que sí|cómo no|por qué no|órale|va|perfecto|confirmo)`),
  'AMAZON.NoIntent':
    phrases(`no, no no [no], nop, negativo, no gracias, para nada, en absoluto, claro que no,
    de ninguna manera, de eso nada, incorrecto, [no] (ahora|ahorita|hoy|todavía|aún|por ahora|esta vez|ya) no`),
  'AMAZON.StopIntent':
    phrases(`para, parar, para ya, detente, alto, basta, stop, salir, sal, salte, terminar, termina, cerrar,
    cierra, ciérrate, apaga, apágate, apágalo, cállate, adiós, chao, bye, buenas noches, nos vemos [luego|mañana],
    hasta (luego|mañana|pronto|la próxima|otra), (sal|salir|salte) (del juego|de la skill|de la aplicación),
    (para|parar|detén|cierra|cerrar|termina|terminar|apaga|quita) (el juego|la skill|la aplicación)`),
  'AMAZON.CancelIntent': phrases(`cancela, cancelar, cancélalo, cancela eso, anula, anular`),
  'AMAZON.HelpIntent':
    phrases(`ayuda, ayúdame, (necesito|quiero) ayuda, me ayudas, me puedes ayudar, socorro, auxilio,
    comandos, opciones, qué puedes hacer, qué te puedo preguntar`),
  'AMAZON.RepeatIntent':
    phrases(`repite [eso], repetir, repítelo, repítemelo, puedes repetir, qué, cómo, perdón, perdona,
    disculpa, qué (dijiste|has dicho|dices), cómo dices, repite otra vez`),
  'AMAZON.PauseIntent': phrases(`pausa [el juego], pausar [el juego]`),
  'AMAZON.ResumeIntent': phrases(
    `(reanuda|reanudar) [el juego], (continúa|continuar) el juego, quita la pausa`,
  ),
  'AMAZON.StartOverIntent': phrases(`(reinicia|reiniciar) [el juego], volver a comenzar`),
  'AMAZON.NavigateHomeIntent': phrases(`[ve a la] pantalla (de inicio|principal)`),
  // Everyday requests, which are meant for Alexa herself.
  'AMAZON.FallbackIntent':
    phrases(`qué (hora|día) es, qué tiempo (hace|hará) [hoy|mañana], cómo está el clima, va a llover, dime las noticias,
    cuántos años tienes, cómo te llamas, cuéntame un (chiste|cuento), qué (me pongo|ceno|cocino) hoy,
    lee mis (mensajes|correos), pon (música|una canción|la radio|la tele), vete a (tu cuarto|la cama),
    dónde (está mi teléfono|están mis llaves), pon (una alarma|un temporizador), recuérdame llamar,
    (enciende|prende|apaga) (la luz|las luces|la tele), (sube|baja) el volumen, cuánto es dos más dos,
    añade leche a la lista de la compra, qué tengo en el calendario, quién ganó el partido, llama a mi madre`),
};
