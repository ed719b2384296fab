import type { WumpusTopic } from '../../../dialog/wumpus/messages';
import { LONGEST_PATH } from '../../../games/caves';
import { ARROWS } from '../../../games/wumpus/state';
import { CAVE_COUNT } from '../../../games/wumpus/systems';

export const TOPICS: Readonly<Record<WumpusTopic, string>> = {
  overview: `Busca al Wumpus por ${CAVE_COUNT} cuevas oscuras, y dispárale. Si huele, lo tienes al lado. Una corriente de aire avisa de un pozo mortal, y los murciélagos te llevan volando. Di el número de una cueva para moverte, o di «dispara». Puedes preguntar por el movimiento, los disparos, los avisos, el cuaderno o la puntuación. Por ejemplo: «háblame de los disparos».`,
  moving: `Hay ${CAVE_COUNT} cuevas, unidas por túneles. Para moverte, di el número de una cueva a la que llegue un túnel. Con «vuelve atrás» regresas por donde viniste. Si te oigo mal, o no hay túnel, no pierdes nada.`,
  shooting: `Tienes ${ARROWS} flechas torcidas, y cada una cruza hasta ${LONGEST_PATH} cuevas. Di «dispara a la 5», o dame una ruta, como «dispara por la 2, 3, 4». Donde no haya túnel, la flecha se desvía, y puede darte a ti. Si fallas, el Wumpus se despierta. Si fallas con la última flecha, pierdes.`,
  pits: 'Dos cuevas tienen un pozo sin fondo, y junto a ellas sientes una corriente de aire. Si entras, se acabó la cacería. Donde no hay corriente, ningún túnel lleva a un pozo.',
  warnings:
    'Cada aviso indica un peligro en una cueva vecina, sin decir en cuál. El olor es el Wumpus; la corriente, un pozo; y los chillidos, murciélagos, que te llevan volando. Si no hay avisos, todas las salidas son seguras. Compara los avisos de varias cuevas para deducir dónde está cada cosa.',
  smell:
    'Si huele, el Wumpus está al final de uno de los túneles de esta cueva. Para saber de cuál, retrocede y acércate por otro lado.',
  draft:
    'Una corriente de aire indica que uno de los túneles de esta cueva lleva a un pozo. Donde no hay corriente, no hay pozo al lado.',
  missing:
    'Si fallas, pierdes la flecha y despiertas al Wumpus, que se pasa a una cueva vecina o se queda donde está. Si entra en la tuya, te come. Si fallas con la última flecha, pierdes.',
  daily:
    'Cada día hay una cueva igual para todos, y nunca hace falta adivinar. Se complica de lunes a domingo. Tu primer intento se compara con un objetivo de turnos, y si lo terminas, ganes o pierdas, tu racha sigue. Di «cueva del día».',
  notebook:
    'Yo anoto todo lo que percibes. Di «¿qué sabemos?» para oír lo principal, o «pista» para un paso razonado. En la cacería, prueba «¿es segura la 12?», «vuelve atrás» o «llévame a la cueva 9». Preguntar nunca gasta un turno.',
  record:
    'Con «mis estadísticas» oyes tus victorias, derrotas y rachas. Un tiro limpio es el que no podía fallar. Las victorias con pistas cuentan aparte, y las partidas repetidas no cuentan. La «cueva del día» es igual para todos, y puntúa una vez. «Borra mis datos» lo elimina todo. Para menos ruido, di «quita los sonidos».',
  wumpus:
    'El Wumpus duerme hasta que fallas un disparo o entras en su cueva. Entonces se pasa a una cueva vecina o, una de cada cuatro veces, se queda donde está. Si acaba en la tuya, te come. Ni los pozos ni los murciélagos le afectan.',
  bats: 'En la cacería, dos cuevas tienen murciélagos gigantes, y los oyes desde las cuevas vecinas. Si entras, te sueltan en cualquier cueva, y allí puede haber un pozo, el Wumpus o más murciélagos.',
};
