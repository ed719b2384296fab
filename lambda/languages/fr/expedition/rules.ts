import type { ExpeditionTopic } from '../../../dialog/expedition/messages';
import { CAMPS } from '../../../games/expedition/depths';
import { PACK_SIZE, TORCHES } from '../../../games/expedition/state';
import { and } from '../words';
import { GEAR_USES } from './words';

const STARS =
  "Chaque niveau de l'expédition offre trois étoiles : une pour le réussir, une pour le sauvetage, et une pour jouer sans aide ni pari. Un pari, c'est un pas ou un tir que les indices ne garantissaient pas. Explorer et consulter vos notes ne coûte rien. Votre meilleur résultat à chaque niveau compte pour votre rang.";

export const TOPICS: Readonly<Record<ExpeditionTopic, string>> = {
  overview:
    "Récupérez ce qui a été volé, puis trouvez chaque Wumpus, et tirez-lui dessus. Il n'y a jamais besoin de deviner. Une grotte calme n'a que des tunnels sûrs. Une alerte qui n'a plus qu'un suspect le dénonce. Et quand tous les dangers sont comptés, le reste est sûr.",
  expedition:
    "L'expédition descend dix niveaux de grottes inconnues, sur les traces du Vieux Wumpus, qui a volé votre village. Chaque niveau apporte une idée nouvelle, et se gagne sans deviner. Pour partir, ou pour y retourner, dites « expédition ».",
  torches: `Une expédition a ${TORCHES} torches. Chaque mort en coûte une, et vous retentez le niveau dans de nouvelles grottes. Sans torche, c'est fini, mais l'expédition suivante peut partir d'un camp déjà atteint, aux niveaux ${and(CAMPS)}.`,
  gear: `Après chaque niveau de l'expédition, vous choisissez un objet parmi deux, et pouvez en porter ${PACK_SIZE}. ${Object.values(GEAR_USES).join(' ')} Aucun n'est indispensable.`,
  stars: STARS,
  waterfalls:
    "À partir du niveau 5 de l'expédition, certaines grottes ont une cascade. Elle est sans danger, mais on n'y perçoit rien : elle ne garantit donc aucun tunnel. Cherchez une autre voisine de la grotte qui vous intéresse.",
  moving:
    "Dites un numéro de grotte pour y aller, même de loin : je trouverai le chemin. « Explore » suit les tunnels calmes, ceux qui partent d'une grotte sans alerte, et s'arrête à chaque nouvel indice. Quand il n'en reste plus, je récapitule les indices. C'est sans risque, et ça ne coûte aucune étoile.",
  shooting:
    "Vous n'avez qu'une flèche par coup à porter, alors visez juste. Dites « tire en 5 », et je trouverai un trajet de 5 grottes au plus. Ou donnez le vôtre, comme « tire en 2, 3, 4 ». Les flèches ne suivent que les tunnels que vous connaissez.",
  missing:
    "Un tir raté ne le fait pas bouger. Mais s'il vous reste trop peu de flèches pour finir, il vient vous chercher, et ça coûte une torche. Une flèche de rechange pardonne un tir raté.",
  wumpus:
    'Un Wumpus reste dans sa grotte, et dévore quiconque y entre. On sent son odeur depuis les grottes voisines. Il ne bouge que blessé, et jamais vers une grotte que vous avez visitée.',
  pits: "À côté d'un gouffre, on sent un courant d'air. Y entrer coûte une torche, sauf si vous avez une corde. Sans courant d'air, aucune issue ne mène à un gouffre.",
  bats: "Les chauves-souris s'entendent d'à côté. Si vous entrez, elles vous lâchent dans une grotte déjà explorée, et gardent un de vos objets. Devant un abîme, elles vous font traverser gratuitement.",
  notebook:
    "La mémoire est gratuite. Dites « mes notes » pour les tunnels inexplorés, « où est le Wumpus » pour les odeurs, ou « rappelle-moi la 5 ». Réfléchir, c'est votre affaire : « un conseil » et « la 12 est-elle sûre » coûtent une étoile par niveau.",
  village:
    "Chaque niveau de l'expédition cache un disparu du village, bête ou objet. On l'entend d'à côté, et sa grotte est toujours sans danger. Entrez-y avant votre dernier tir, et il rentre pour de bon. Ramenez les dix pour avoir la plus belle fin. Sous le niveau 10, il y a les cuillères.",
  hard: "En expédition, dites « plus difficile » pour la descente difficile. Les tunnels calmes ne suffisent jamais à trouver le Wumpus : il faut d'abord déduire qu'une grotte est sûre. Quand il surveille sa porte, c'est à vous de trouver le trajet de la flèche. Et il n'y a toujours pas besoin de deviner.",
  record: STARS,
};
