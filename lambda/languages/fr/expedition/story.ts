import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Landmark } from '../../../games/landmarks';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { names } from '../names';
import { caveCount } from '../words';
import { torches } from './words';

/** Each depth's one new idea. */
const RULES: readonly string[] = [
  "L'odeur d'un Wumpus se sent depuis les grottes voisines.",
  "Nouveauté : un gouffre. Son courant d'air se sent depuis les grottes voisines. Pas de courant d'air, pas de gouffre à côté.",
  "Nouveauté : des chauves-souris. On les entend d'à côté. Si vous entrez, elles vous ramènent en arrière, et pillent votre sac.",
  "Ici, il faut compter. Il n'y a que deux gouffres : une fois les deux situés, il n'y en a nulle part ailleurs.",
  'Nouveauté : des cascades. Dans trois grottes, leur vacarme couvre toutes les alertes. Ne les prenez jamais pour des grottes calmes.',
  "Ce neveu-là surveille sa porte, et esquive. Trouvez-le, reculez d'une grotte, et tirez de loin.",
  "Deux neveux vivent ici, et l'odeur peut venir de l'un ou de l'autre. Délogez-en un, et la sienne disparaît.",
  "Il est de l'autre côté, et seules les chauves-souris font la traversée. Trouvez leur nid, et entrez-y.",
  'Tout est en double, même les cascades. Prenez votre temps.',
  "Voici le Vieux Wumpus en personne. Il faut l'atteindre de trois flèches. Il s'enfuit à chaque blessure, mais jamais vers une grotte que vous avez visitée.",
];

/** What the Old Wumpus has chalked on the stairs below each depth. */
const NOTES: readonly string[] = [
  'Rentrez chez vous. Il y en a qui essaient de dormir.',
  "C'était presque mon neveu préféré. Prière de tirer moins fort.",
  "La forge faisait du bruit, j'ai pris la forge. Je ne vois pas le problème.",
  "Vous savez compter, bravo. Moi aussi. J'ai fini les moutons.",
  "J'ai fait poser les cascades pour ne plus entendre les voisins du dessus. Maintenant, j'entends les cascades.",
  "Il n'avait qu'une porte à garder. Je vais écrire à sa mère.",
  'Les jumeaux ronflaient en canon. Je vous dirais presque merci.',
  "En trois cents ans, personne n'avait pris la peine d'écouter. C'est très déstabilisant.",
  'Bon, descendez. Et essuyez vos pieds.',
];

/**
 * The stolen village, a piece at a time: a line for each time that a name comes round. None may
 * suggest a smell, a draft, bats or water, which would sound like a warning.
 */
const COLOUR: Readonly<Record<Landmark, readonly string[]>> = {
  well: [
    "Il l'a volé d'un bloc, trou compris.",
    "Il n'y a que la poulie. Il l'a huilée.",
    "Le seau déborde de bouchons d'oreilles.",
  ],
  chapel: [
    "On n'y dit plus que des messes basses.",
    'Le clocher est couché là, sans sa cloche.',
    'Tous les coussins sont partis plus bas.',
  ],
  forge: [
    "L'enclume est bordée dans un édredon.",
    'Chaque marteau porte une pantoufle.',
    'Il a fait un nœud aux tenailles.',
  ],
  library: [
    "Il ne voulait que l'écriteau qui réclame le silence.",
    'Toutes les histoires à dormir debout sont empruntées.',
    'Un livre est ouvert : Le Sommeil en dix leçons.',
  ],
  garden: [
    'Le coq du village y est au coin.',
    'La tondeuse est enterrée, très profond.',
    'Il ne reste que la camomille.',
  ],
  throne: [
    "C'est le fauteuil du maire. Le maire s'est levé à temps.",
    "Même les discours du maire ne l'endorment pas.",
    'Il a voulu y dormir. Le fauteuil a cédé.',
  ],
  kitchen: [
    'Il a coupé le sifflet aux bouilloires.',
    'Neuf cents tasses, et un fond de tisane dans chacune.',
  ],
  gallery: [
    'Rien que des natures mortes. Ça repose.',
    'Il a dessiné des bonnets de nuit à vos ancêtres.',
  ],
  organ: ['Une chaussette dans chaque tuyau.', "Sur la partition, il n'a laissé que les silences."],
  mirror: ['Même le cadre a des cernes.', 'Vous avez petite mine. Imaginez la sienne.'],
  market: ['Le marchand de sable a fermé boutique.', 'Rupture de stock sur les oreillers.'],
  ballroom: ['Il y a posé du tapis. Deux couches.', 'Quarante paires de sabots, sous scellés.'],
};

export const expeditionStory = {
  premise: (lit): Wording =>
    `Le Vieux Wumpus vole votre village, un morceau chaque nuit. Hier, il a pris la cloche. Il vit dix niveaux plus bas, derrière une ribambelle de neveux, et vous avez ${torches(lit)}.`,
  depthName: (depth): Wording => `Niveau ${depth}, ${names.depth(depth)}.`,
  depthRule: (depth): Wording => RULES.slice(depth - 1, depth),
  waterfallsTwist: (caves): Wording =>
    `Des cascades couvrent les alertes dans ${caveCount(caves)}.`,
  watchfulTwist: (): Wording => 'Tirez à deux grottes de distance.',
  chasmTwist: (): Wording => "Franchissez l'abîme avec les chauves-souris.",
  escapesTwist: (hits): Wording =>
    `Il faut l'atteindre de ${hits} flèches, et il s'enfuit à chaque blessure.`,
  landmarkColour: ({ landmark, round }): Wording => COLOUR[landmark].slice(round, round + 1),
  chalkedNote: (depth): Wording => [
    depth === 1
      ? "Dans l'escalier, le Vieux Wumpus a laissé un mot à la craie :"
      : "Un mot dans l'escalier :",
    ...NOTES.slice(depth - 1, depth),
    { pause: 0.6 },
  ],
  oldOneWounded: (escapesLeft): Wording =>
    escapesLeft > 0
      ? "Aïe, dit le Vieux Wumpus. Vous savez l'heure qu'il est ?"
      : "Moi, je sais l'heure qu'il est, rugit-il. Je le sais toujours !",
  ending: (): Wording => [
    'Cette fois, votre flèche cloue son bonnet de nuit au mur. Le Vieux Wumpus se laisse tomber sur votre cloche.',
    { pause: 0.6 },
    'Trois cents ans, dit-il. Toutes les heures, juste au-dessus de mon lit. Je voulais seulement dormir.',
    { pause: 0.6 },
    "Et vous, qui avez fait tout ce chemin en écoutant, vous l'écoutez. Puis vous ôtez une chaussette, et vous la nouez autour du battant.",
    { pause: 0.8 },
    'Au matin, le village est revenu, presque dans le bon ordre. À midi, la cloche fait : pouf. Et par les nuits calmes, du fond du puits, monte un très vieux ronflement.',
  ],
  theEnd: (): Wording => ['Fin.', { pause: 2.5 }],
  endingAgain: (): Wording =>
    "Le Vieux Wumpus lève les pattes. La chaussette est tombée, dit-il. Vous lui donnez l'autre.",
  moreBelow: (): Wording =>
    "Cela dit, personne n'a retrouvé les petites cuillères, et l'escalier descend encore, chez ses cousins.",
} satisfies SomeOf<ExpeditionMessages>;
