import type { TypingWords } from '../../typing';
import { phrases } from '../phrases';

export const TYPING: TypingWords = {
  answers: { s: 'sí', n: 'no' },
  // "O" is west only as a whole line: "norte o sur" must not become a route.
  directions: { n: 'norte', e: 'este', s: 'sur', w: 'oeste' },
  commands: {
    o: 'oeste',
    una: 'uno',
    i: 'inventario',
    q: 'salir',
    '?': 'ayuda',
    u: 'deshacer',
    v: 'vuelve',
    r: 'recoge',
    z: 'espera',
  },
  verbs: { m: 'mover', d: 'dispara' },
  completions: {
    anywhere:
      phrases(`mira, inventario, pista, ayuda, reglas, mapa, repite, espera, vuelve, deshacer, dispara,
      sí, no, cancela, salir, nueva partida, reintentar, dónde estaba todo, qué sabemos,
      mis estadísticas, cueva del día, expedición, torneo, cambia de jugador, quién va ganando,
      entra en el laberinto, vuelve a la cacería,
      ajustes, (activa|quita) (los sonidos|las confirmaciones),
      sé breve, cuéntame más, más (difícil|fácil), borra mis datos`),
    caves:
      phrases(`ve a la, explora, apunta a la, eso es todo, flechas, adónde lleva la, qué había en la,
      qué mapas hay, reglas clásicas, inicio tranquilo`),
    compass:
      phrases(`norte, este, sur, oeste, dispara al (norte|este|sur|oeste), explora, sigue recto,
      sigue el túnel, recoge, recoge todo al pasar, pelea, huye, otra vez, vuelve al inicio,
      llévame a, nueva mazmorra, mazmorra (pequeña|mediana|grande), ajustes de la mazmorra`),
  },
};
