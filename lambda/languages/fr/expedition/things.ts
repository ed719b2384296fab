import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { VillageThing } from '../../../games/expedition/things';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import { shotAlong } from '../caves';
import { and, countFeminine, inCave, of } from '../words';
import { NOISES, theirThing, theThing } from './words';

interface Tale {
  readonly owner: string;
  /** How it is found. None may suggest a smell, a draft, bats or water. */
  readonly rescue: string;
  readonly homecoming: string;
}

const TALES: Readonly<Record<VillageThing, Tale>> = {
  clock: {
    owner: 'le boulanger',
    rescue: "Sous un tas d'oreillers, elle tuait le temps.",
    homecoming: "Les croissants sont de nouveau à l'heure.",
  },
  piano: {
    owner: "l'institutrice",
    rescue: 'Il a une moufle sur chaque touche et, par bonheur, des roulettes.',
    homecoming: 'Le solfège reprend. Les enfants sont très courageux.',
  },
  rooster: {
    owner: 'la fermière',
    rescue: "Faute de voir l'aube, il l'annonce toute la journée, par précaution.",
    homecoming: 'Le soleil peut enfin se lever.',
  },
  sheep: {
    owner: 'le berger',
    rescue: "On l'a compté toutes les nuits. Il a son compte.",
    homecoming: "Le berger le compte une fois, et s'endort.",
  },
  bicycle: {
    owner: 'le facteur',
    rescue: "Quelqu'un qui a beaucoup trop de pieds apprenait à en faire, et a perdu les pédales.",
    homecoming: "Les cartes de vœux de l'an dernier arrivent.",
  },
  dog: {
    owner: 'le boucher',
    rescue: "Il devait monter la garde. Il vous lèche l'oreille, et change de camp.",
    homecoming: 'Les saucisses sont de nouveau gardées. Brièvement.',
  },
  drum: {
    owner: 'le chef de fanfare',
    rescue: "Chaque jumeau croit que c'est l'autre qui en joue.",
    homecoming: 'Pour une fois, tous les musiciens finissent ensemble.',
  },
  horse: {
    owner: 'le docteur',
    rescue: 'Il a fait la traversée pendu par la selle, et il ne veut pas en parler.',
    homecoming: 'Tout le monde tombe malade, pour le plaisir de la visite.',
  },
  turkey: {
    owner: 'le maire',
    rescue: 'Elle trône sur le butin, persuadée que tout est à elle.',
    homecoming: 'Il retrouve sa majorité au conseil.',
  },
  cat: {
    owner: 'votre grand-mère',
    rescue: "On ne l'a pas volé, précise-t-il. Il était en visite.",
    homecoming: 'Il demande aussitôt à sortir.',
  },
};

const SPOONS: [string, ...string[]] = [
  "Un cousin s'en servait de miroir.",
  'Elle soutenait le plafond. Marchez doucement.',
  'Elle a touillé quelque chose de violet.',
  'Elle marquait une page dans un livre de cuisine. À la lettre V, comme vous.',
  'On lui avait fait un lit dans une chaussette.',
];

const theThings = (things: readonly VillageThing[]): string => and(things.map(theThing));

export const expeditionThings = {
  thingIsHere: (thing, isAgain): Wording => {
    const listen = `Guettez son ${NOISES[thing]}.`;
    if (thing === 'spoon') return `Une cuillère traîne par ici. ${listen}`;
    if (isAgain) return `Il a encore chipé ${theThing(thing)}. ${listen}`;
    return `Il a caché ici ${theThing(thing)} ${of(TALES[thing].owner)}. ${listen}`;
  },
  thingHeard: (thing, isQuiet): Wording =>
    isQuiet ? `Calme, à part un ${NOISES[thing]}.` : `Et un ${NOISES[thing]}.`,
  thingRescued: (thing, variety): Wording => [
    `Vous avez trouvé ${theThing(thing)} !`,
    thing === 'spoon' ? vary(variety, ...SPOONS) : TALES[thing].rescue,
  ],
  thingGoesHome: (thing): Wording => [
    `${capital(theThing(thing))} rentre chez ${TALES[thing].owner}.`,
    TALES[thing].homecoming,
  ],
  thingDropped: (thing): Wording =>
    `Quelque chose entraîne de nouveau ${theThing(thing)} dans le noir.`,
  thingStillHere: (thing): Wording => `N'oubliez pas ${theThing(thing)}.`,
  thingUnheard: (thing): Wording => `Vous n'avez pas encore entendu ${theThing(thing)}.`,
  thingIsIn: (thing, cave): Wording => `Vous savez que ${theThing(thing)} est ${inCave(cave)}.`,
  thingInHand: (thing): Wording =>
    `Vous avez ${theThing(thing)}, qui rentrera au village une fois le niveau réussi.`,
  noThingHere: (): Wording => "Rien n'est caché à ce niveau. Ce sera pour le prochain.",
  stoneFindsThing: (cave, thing): Wording =>
    `Vous lancez la pierre ${inCave(cave)}. Un ${NOISES[thing]} indigné. C'est ${theThing(thing)} : cette grotte est donc sûre.`,
  askShootAndLeave: (path, thing): Wording =>
    `Vous tirez ${shotAlong(path)}, quitte à abandonner ${theThing(thing)} ?`,
  lastThingHome: (): Wording =>
    'Les dix sont rentrés ! Il faudrait descendre à la Chambre à coucher, pour le lui annoncer.',
  village: (home, missing): Wording => {
    if (home.length === 0)
      return `Rien n'est encore rentré. Le Vieux Wumpus détient ${theThings(missing)} : un par niveau de l'expédition.`;
    if (missing.length === 0)
      return "Les dix disparus sont rentrés, et le village n'a jamais fait autant de bruit.";
    return `Vous avez ramené ${theThings(home)}. Il détient encore ${theThings(missing)}.`;
  },
  nearestMissing: (thing, depth): Wording => `${capital(theThing(thing))} est au niveau ${depth}.`,
  thingsHome: (amount): Wording => {
    if (amount === 0) return "Rien n'est encore rentré au village.";
    return amount === 1
      ? 'Un disparu sur dix est rentré.'
      : `${amount} disparus sur dix sont rentrés.`;
  },
  spoonsHome: (amount, isFullSet): Wording =>
    isFullSet
      ? `Vous êtes Garde des Cuillères, avec ${countFeminine(amount, 'pièce')} à votre actif.`
      : `Le village a récupéré ${countFeminine(amount, 'cuillère')}, sur un service de dix.`,
  villagePartly: (home, missing): Wording => [
    `${capital(and(home.map((thing, at) => `${TALES[thing].owner}${at === 0 ? ' retrouve' : ''} ${theirThing(thing)}`)))}.`,
    `Mais pas un ${missing
      .slice(0, 3)
      .map((thing) => NOISES[thing])
      .join(', pas un ')}.`,
    `${capital(theThings(missing))} ${agree(missing, 'est', 'sont')} toujours en bas.`,
    { pause: 0.8 },
    'Et par les nuits calmes, du fond du puits, monte un très vieux ronflement.',
  ],
} satisfies SomeOf<ExpeditionMessages>;
