import type { ExpeditionTopic } from '../../../dialog/expedition/messages';
import { CAMPS } from '../../../games/expedition/depths';
import { PACK_SIZE, TORCHES } from '../../../games/expedition/state';
import { and } from '../words';
import { GEAR_USES } from './words';

const STARS =
  'Cada nivel de la expedición tiene tres estrellas: una por superarlo, otra por el rescate y otra por no usar ayuda ni adivinar. Adivinar es dar un paso o disparar cuando los avisos dejan dudas. Explorar y preguntar qué había es gratis. Tu mejor resultado en cada nivel cuenta para tu rango.';

export const TOPICS: Readonly<Record<ExpeditionTopic, string>> = {
  overview:
    'Rescata lo robado, y luego encuentra a cada Wumpus y dispárale. Nunca hace falta adivinar. Los túneles de una cueva tranquila son seguros. Si a un aviso solo le queda una cueva sospechosa, ahí está el peligro. Y cuando los tienes todos localizados, el resto es seguro.',
  expedition:
    'La expedición baja por diez niveles de cuevas sin mapa, tras el Viejo Wumpus, que te robó el pueblo. Cada nivel añade una idea, y se puede ganar sin adivinar nunca. Para empezarla, o volver a ella, di «expedición».',
  torches: `Una expedición lleva ${TORCHES} antorchas. Si mueres, pierdes una, y repites ese nivel en cuevas nuevas. Sin antorchas se acaba, pero la siguiente puede salir de un campamento al que hayas llegado. Están en los niveles ${and(CAMPS)}.`,
  gear: `Tras cada nivel de la expedición eliges entre dos objetos, y puedes llevar ${PACK_SIZE}. ${Object.values(GEAR_USES).join(' ')} Ningún nivel los exige.`,
  stars: STARS,
  waterfalls:
    'Desde el nivel 5 de la expedición, algunas cuevas tienen una cascada. No hace daño, pero allí no percibes nada, así que no descarta ningún túnel. Busca otra cueva que dé a la que te interesa.',
  moving:
    'Di el número de una cueva, aunque esté lejos, y yo busco el camino. Con «explora» te llevo por los túneles tranquilos, los que salen de una cueva sin avisos, y paro en cada aviso nuevo. Si ya no quedan, te resumo los avisos. Explorar nunca es un riesgo, ni cuesta estrellas.',
  shooting:
    'Llevas las flechas justas, así que asegúrate. Di «dispara a la 5», y busco una ruta de hasta 5 cuevas, o dame la tuya, como «dispara por la 2, 3, 4». Las flechas solo van por túneles que conoces.',
  missing:
    'Si fallas, él no se mueve. Pero si ya no te quedan flechas suficientes, viene a buscarte, y pierdes una antorcha. Una flecha extra te perdona un fallo.',
  wumpus:
    'Un Wumpus se queda en su cueva, y se come a quien entra. Lo hueles desde las cuevas vecinas. Solo se mueve si está herido, y nunca a una cueva que hayas pisado.',
  pits: 'Junto a un pozo sientes una corriente de aire. Si entras, pierdes una antorcha, a menos que lleves cuerda. Donde no hay corriente, ningún túnel lleva a un pozo.',
  bats: 'Oyes a los murciélagos desde las cuevas vecinas. Si entras, te sueltan en una cueva ya explorada, y se quedan con algo de tu equipo. Si hay un abismo, te cruzan gratis.',
  notebook:
    'Recordar es gratis. Di «¿qué sabemos?» para los túneles sin explorar, «¿dónde está el Wumpus?» para los olores, o «¿qué había en la 5?». Pensar te toca a ti: «pista» y «¿es segura la 12?» cuestan una estrella por nivel.',
  village:
    'Cada nivel de la expedición esconde algo de tu pueblo. Lo oyes desde las cuevas vecinas, y nunca comparte cueva con un peligro. Entra antes del último flechazo, y vuelve a casa para siempre. Recupera las diez cosas para oír el mejor final. Más allá del nivel 10 están las cucharas.',
  hard: 'En la expedición, di «hazlo más difícil» para el descenso difícil. Los túneles tranquilos nunca delatan al Wumpus, así que antes tendrás que deducir una cueva segura. Si vigila su puerta, la ruta de la flecha la buscas tú. Sigue sin hacer falta adivinar.',
  record: STARS,
};
