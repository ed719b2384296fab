import type { WumpusTopic } from '../../../dialog/wumpus/messages';
import { LONGEST_PATH } from '../../../games/caves';
import { ARROWS } from '../../../games/wumpus/state';
import { CAVE_COUNT } from '../../../games/wumpus/systems';

export const TOPICS: Readonly<Record<WumpusTopic, string>> = {
  overview: `Le Wumpus se cache dans l'une des ${CAVE_COUNT} grottes : à vous de l'abattre. Son odeur le trahit à une grotte de distance. Un courant d'air annonce un gouffre mortel, et les chauves-souris vous emportent. Dites un numéro pour avancer, ou « tire ». Je peux détailler les déplacements, les alertes, le carnet ou le palmarès. Dites par exemple « explique le tir ».`,
  moving: `Il y a ${CAVE_COUNT} grottes, reliées par des tunnels. Pour avancer, dites le numéro d'une grotte voisine. « Demi-tour » vous ramène sur vos pas. Si j'entends mal, ou si aucun tunnel n'y mène, ça ne coûte rien.`,
  shooting: `Vous avez ${ARROWS} flèches tordues, qui traversent chacune jusqu'à ${LONGEST_PATH} grottes. Dites « tire en 5 », ou donnez un trajet, comme « tire en 2, 3, 4 ». Faute de tunnel, la flèche dévie, et peut vous toucher. Un tir raté réveille le Wumpus. Si vous ratez le dernier, c'est perdu.`,
  pits: "Deux grottes cachent un gouffre sans fond. Dans leurs voisines, on sent un courant d'air. Si vous y entrez, la chasse est finie. Sans courant d'air, aucune issue ne mène à un gouffre.",
  warnings:
    "Une alerte signale un danger dans une grotte voisine, sans dire laquelle. L'odeur, c'est le Wumpus. Le courant d'air, un gouffre. Les cris, des chauves-souris, qui vous emportent. Sans alerte, toutes les issues sont sûres. Recoupez les alertes de plusieurs grottes pour situer chaque danger.",
  smell:
    "L'odeur signifie que le Wumpus est au bout d'un des tunnels de votre grotte. Pour savoir lequel, reculez, et approchez par un autre côté.",
  draft:
    "Un courant d'air signifie qu'un des tunnels de votre grotte mène à un gouffre. Sans courant d'air, aucun n'y mène.",
  missing:
    "Un tir raté coûte la flèche et réveille le Wumpus, qui passe dans une grotte voisine ou reste sur place. S'il arrive chez vous, il vous dévore. Si vous ratez avec la dernière flèche, c'est perdu.",
  daily:
    'Chaque jour, tout le monde a la même grotte, qui se résout sans deviner. Elle se corse du lundi au dimanche. Votre premier essai est comparé à un objectif, et le terminer, gagné ou perdu, prolonge votre série. Dites « grotte du jour ».',
  notebook:
    "Je note tout ce que vous percevez. Dites « mes notes » pour l'essentiel, ou « un conseil » pour un coup et sa raison. À la chasse, essayez « la 12 est-elle sûre », « demi-tour » ou « emmène-moi en 9 ». Une question ne coûte jamais un tour.",
  record:
    '« Mon palmarès » donne vos victoires, vos défaites et vos séries. Un tir parfait est un tir qui ne pouvait pas rater. Les victoires avec conseils comptent à part, et les parties rejouées, pas du tout. La « grotte du jour » compte une fois par jour. « Efface mes données » supprime tout. Pour jouer sans bruitages, dites « coupe les sons ».',
  wumpus:
    "Le Wumpus dort, jusqu'à ce que vous ratiez un tir ou entriez chez lui. Il passe alors dans une grotte voisine ou, une fois sur quatre, reste sur place. S'il se retrouve dans la vôtre, il vous dévore. Il ne craint ni les gouffres ni les chauves-souris.",
  bats: "À la chasse, deux grottes abritent des chauves-souris géantes, qu'on entend d'à côté. Si vous entrez, elles vous lâchent n'importe où : peut-être dans un gouffre, chez le Wumpus, ou chez leurs cousines.",
};
