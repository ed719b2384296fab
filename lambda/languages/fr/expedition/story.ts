import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Landmark } from '../../../games/landmarks';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { vary } from '../../text';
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
  "Tout est de l'autre côté. Pour traverser, trouvez le nid des chauves-souris, et entrez-y.",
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
    'Les nains ont ordre de se taire.',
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

/** The first nine suit depths 2 to 10. None may have a number, or suggest a warning or a thing's sound. */
const HECKLES: [string, ...string[]] = [
  'Je vous entends réfléchir. Moins fort, je vous prie.',
  'Ce sont des bottes, ou vous chaussez des casseroles ?',
  'Vous comptez encore ? Déchaussez-vous, ça fait des doigts en plus.',
  "J'ai tout fait pour ne plus vous entendre. Je vous entends.",
  "Mon neveu ! Attention, derrière toi ! Non, l'autre derrière !",
  'Moi non plus, je ne les distingue pas. Tirez dans le tas.',
  "Allez-vous-en. Il n'y a que moi ici, et je n'y suis pour personne.",
  "Ne touchez à rien. C'est un désordre très étudié.",
  'Vous marchez sur ma pantoufle.',
  'Encore vous. Je venais de trouver ma position.',
  'De mon temps, les héros avaient la politesse de se perdre.',
  "J'allais m'endormir. Je tenais à ce que vous le sachiez.",
  "Tout ce chemin, rien que pour m'embêter ? Il ne fallait pas.",
];

export const expeditionStory = {
  premise: (lit): Wording =>
    `Le Vieux Wumpus vole votre village, bruit par bruit. Hier, il a pris la cloche. Il vit dix niveaux plus bas, derrière une ribambelle de neveux, et chaque niveau cache un peu de son butin. Vous avez ${torches(lit)}.`,
  depthName: (depth): Wording => `Niveau ${depth}, ${names.depth(depth)}.`,
  depthRule: (depth): Wording => RULES.slice(depth - 1, depth),
  waterfallsTwist: (caves): Wording =>
    `Des cascades couvrent les alertes dans ${caveCount(caves)}.`,
  watchfulTwist: (): Wording => 'Tirez à deux grottes de distance.',
  chasmTwist: (): Wording => "Franchissez l'abîme avec les chauves-souris.",
  escapesTwist: (hits): Wording =>
    `Il faut l'atteindre de ${hits} flèches, et il s'enfuit à chaque blessure.`,
  landmarkPassed: (landmark): Wording => `Vous passez par ${names.landmarks[landmark]}.`,
  landmarkColour: ({ landmark, round }): Wording => COLOUR[landmark].slice(round, round + 1),
  chalkedNote: (depth): Wording => [
    depth === 1
      ? "Dans l'escalier, le Vieux Wumpus a laissé un mot à la craie :"
      : "Un mot dans l'escalier :",
    ...NOTES.slice(depth - 1, depth).map((oldOne) => ({ oldOne })),
    { pause: 0.6 },
  ],
  heckle: (variety): Wording => [
    'Le Vieux Wumpus vous crie :',
    { oldOne: vary(variety, ...HECKLES) },
    { pause: 0.5 },
  ],
  oldOneWounded: (escapesLeft): Wording =>
    escapesLeft > 0
      ? ['Le Vieux Wumpus grogne :', { oldOne: "Aïe. Vous savez l'heure qu'il est ?" }]
      : [
          'Il rugit :',
          {
            oldOne:
              "Moi, je sais l'heure qu'il est. Je le sais toujours ! Et je ne dirai plus un mot.",
          },
        ],
  riddleSet: (riddle): Wording => [
    'Dans le noir, il lance :',
    {
      oldOne:
        riddle.kind === 'calls'
          ? 'Cette fois, vous ne trouverez jamais mon numéro. À chaque grotte, je vous dirai si le mien est plus grand, ou plus petit.'
          : `Une énigme, puisque vous savez tout. Mon numéro est ${riddle.isOdd ? 'impair' : 'pair'}. Mon numéro est plus grand que ${riddle.above}. L'une de ces phrases est vraie, et l'autre est un mensonge.`,
    },
    { pause: 0.5 },
  ],
  oldOneCalls: (isHigher): Wording => [{ oldOne: isHigher ? 'Plus grand !' : 'Plus petit !' }],
  ending: (): Wording => [
    'Cette fois, votre flèche cloue son bonnet de nuit au mur. Le Vieux Wumpus se laisse tomber sur votre cloche, et dit :',
    {
      oldOne:
        'Trois cents ans. Toutes les heures, juste au-dessus de mon lit. Je voulais seulement dormir.',
    },
    { pause: 0.6 },
    "Et vous, qui avez fait tout ce chemin en écoutant, vous l'écoutez. Puis vous ôtez une chaussette, et vous la nouez autour du battant.",
    { pause: 0.8 },
    'Au matin, les maisons sont revenues, presque dans le bon ordre. À midi, la cloche fait : pouf.',
  ],
  endingAgain: (): Wording => [
    'Le Vieux Wumpus lève les pattes, et dit :',
    { oldOne: 'La chaussette est tombée.' },
    'Vous lui en donnez une autre, et vous remontez.',
  ],
  villageSilent: (): Wording => [
    "Et c'est le seul bruit. Pas un tic-tac, pas un jappement : les dix disparus sont restés dans le noir. Le village marche sur la pointe des pieds, et se montre très poli avec vous.",
    { pause: 0.8 },
    "Au fond du puits, quelqu'un de très vieux dort comme un bébé.",
  ],
  villageWhole: (): Wording => [
    "Et les dix disparus sont rentrés. À l'aube, le coq de la fermière réveille le chien du boucher, qui affole le cheval du docteur, qui s'assoit sur le tambour de la fanfare. La pendule du boulanger sonne dix-neuf coups. Le vélo du facteur passe, le mouton du berger en selle, la dinde du maire à ses trousses. Le chat de votre grand-mère traverse tout le piano de l'institutrice.",
    { pause: 0.8 },
    'Vous grimacez, et vous vous penchez sur le puits. Une voix dit :',
    {
      oldOne: "Ah, voilà qui est mieux. C'était bien trop silencieux, là-haut. Recommencez demain.",
    },
    'Et il dort pendant un an.',
  ],
  theEnd: (): Wording => ['Fin.', { pause: 2.5 }],
  askCountStars: (): Wording => "Vous voulez savoir ce qui s'est passé après ?",
  tenthSpoon: (): Wording => [
    "Et de dix : le service est complet ! Le village mange sa première soupe depuis trois cents ans, et vous nomme Garde des Cuillères. On en descend un bol dans le puits. Au bout d'un moment, une voix dit :",
    { oldOne: "Ça manque de sel. Merci. N'allez pas répéter aux neveux que j'ai dit merci." },
    { pause: 0.6 },
  ],
  storySoFar: (isPastEnding): Wording =>
    isPastEnding
      ? 'Le Vieux Wumpus dort enfin, mais ses cousins ont les cuillères.'
      : 'Le Vieux Wumpus a volé votre village, et vous descendez dix niveaux à sa poursuite.',
  moreBelow: (): Wording =>
    "Cela dit, personne n'a retrouvé les petites cuillères, et l'escalier descend encore, chez ses cousins.",
} satisfies SomeOf<ExpeditionMessages>;
