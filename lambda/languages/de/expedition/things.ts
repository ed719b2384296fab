import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Thing, VillageThing } from '../../../games/expedition/things';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import type { Variants } from '../../text';
import { shotAlong } from '../caves';
import { SPOON } from '../nouns';
import { and, count } from '../words';
import type { Case } from '../words';
import { NOISES, theThing } from './words';

interface Tale {
  readonly owner: readonly [nominative: string, genitive: string, goingTo: string];
  /** How it is found. None may suggest a smell, a draft, bats, water or a cave's number. */
  readonly rescue: string;
  readonly homecoming: string;
}

const TALES: Readonly<Record<VillageThing, Tale>> = {
  clock: {
    owner: ['der Bäcker', 'des Bäckers', 'zum Bäcker'],
    rescue: 'Sie liegt unter einem Berg Kissen und tickt tapfer weiter.',
    homecoming: 'Die Brötchen sind wieder pünktlich.',
  },
  piano: {
    owner: ['die Lehrerin', 'der Lehrerin', 'zur Lehrerin'],
    rescue: 'Es hat auf jeder Taste einen Topflappen, und zum Glück Rollen.',
    homecoming: 'Die Klavierstunden gehen weiter. Die Kinder tragen es mit Fassung.',
  },
  rooster: {
    owner: ['der Bauer', 'des Bauern', 'zum Bauern'],
    rescue: 'Hier unten wird es nie Morgen, also kräht er sicherheitshalber durchgehend.',
    homecoming: 'Die Sonne darf wieder aufgehen.',
  },
  sheep: {
    owner: ['der Schäfer', 'des Schäfers', 'zum Schäfer'],
    rescue: 'Es wurde millionenfach gezählt, und jetzt reicht es ihm.',
    homecoming: 'Der hat es kaum gezählt, da nickt er ein.',
  },
  bicycle: {
    owner: ['der Briefträger', 'des Briefträgers', 'zum Briefträger'],
    rescue: 'Jemand mit viel zu vielen Füßen hat darauf fahren geübt.',
    homecoming: 'Die Osterpost vom letzten Jahr kommt an.',
  },
  dog: {
    owner: ['der Metzger', 'des Metzgers', 'zum Metzger'],
    rescue: 'Er sollte hier Wache halten. Er leckt dir das Ohr und wechselt die Seiten.',
    homecoming: 'Die Würste werden wieder bewacht. Solange der Vorrat reicht.',
  },
  drum: {
    owner: ['der Kapellmeister', 'des Kapellmeisters', 'zum Kapellmeister'],
    rescue: 'Jeder Zwilling glaubt, dass der andere darauf spielt.',
    homecoming: 'Die Blaskapelle wird erstmals gleichzeitig fertig.',
  },
  horse: {
    owner: ['die Ärztin', 'der Ärztin', 'zur Ärztin'],
    rescue: 'Es kam als Luftfracht und möchte nicht darüber reden.',
    homecoming: 'Alle werden krank, aus Freude am Hausbesuch.',
  },
  turkey: {
    owner: ['der Bürgermeister', 'des Bürgermeisters', 'zum Bürgermeister'],
    rescue: 'Er thront auf dem Gerümpel und hält sich für gewählt.',
    homecoming: 'Der hat im Gemeinderat wieder die Mehrheit.',
  },
  cat: {
    owner: ['deine Oma', 'deiner Oma', 'zu deiner Oma'],
    rescue: 'Sie wurde nicht gestohlen, stellt sie klar. Sie war zu Besuch.',
    homecoming: 'Kaum ist sie drin, will sie wieder raus.',
  },
};

const SPOONS: Variants = [
  'Ein Vetter hat ihn als Spiegel benutzt.',
  'Er hat die Decke gestützt. Tritt leise auf.',
  'Er steckte in etwas Violettem.',
  'Er liegt als Lesezeichen in einem Kochbuch, bei D wie du.',
  'Er lag in einer Socke, schön zugedeckt.',
];

const subject = (thing: Thing): string => theThing(thing, 'Nominativ');

const theThings = (things: readonly VillageThing[], inCase?: Case): string =>
  and(things.map((thing) => theThing(thing, inCase)));

export const expeditionThings = {
  thingIsHere: (thing, isAgain): Wording => {
    const listen = `Horch auf ein ${NOISES[thing]}.`;
    if (thing === 'spoon') return `Hier unten liegt ein Löffel. ${listen}`;
    if (isAgain) return `Er hat schon wieder ${theThing(thing)} stibitzt. ${listen}`;
    const [, owners] = TALES[thing].owner;
    return `Hier ist ${subject(thing)} ${owners} versteckt. ${listen}`;
  },
  thingHeard: (thing, isQuiet): Wording =>
    isQuiet ? `Ruhig, bis auf ein ${NOISES[thing]}.` : `Dazu ein ${NOISES[thing]}.`,
  thingRescued: (thing, variety): Wording => [
    `Du hast ${theThing(thing)} gefunden!`,
    thing === 'spoon' ? vary(variety, ...SPOONS) : TALES[thing].rescue,
  ],
  thingGoesHome: (thing): Wording => {
    const [, , toOwner] = TALES[thing].owner;
    return [`${capital(subject(thing))} kehrt heim ${toOwner}.`, TALES[thing].homecoming];
  },
  thingDropped: (thing): Wording => `Etwas zerrt ${theThing(thing)} zurück ins Dunkel.`,
  thingStillHere: (thing): Wording => `Vergiss ${theThing(thing)} nicht.`,
  thingUnheard: (thing): Wording => `${capital(theThing(thing))} hast du noch nicht gehört.`,
  thingIsIn: (thing, cave): Wording => `Du weißt, dass ${subject(thing)} in der ${cave} ist.`,
  thingInHand: (thing): Wording =>
    `Du hast ${theThing(thing)} bei dir. Nach Hause geht es, sobald diese Ebene geschafft ist.`,
  noThingHere: (): Wording => 'Auf dieser Ebene ist nichts versteckt, erst auf der nächsten.',
  stoneFindsThing: (cave, thing): Wording =>
    `Du wirfst den Stein in Höhle ${cave}. Empörtes ${NOISES[thing]}. Das ist ${subject(thing)}, die Höhle ist also sicher.`,
  askShootAndLeave: (path, thing): Wording =>
    `Willst du ${shotAlong(path)} schießen und ${theThing(thing)} zurücklassen?`,
  lastThingHome: (): Wording =>
    'Das sind alle 10! Jemand sollte ins Schlafgemach hinuntersteigen und es dem Alten sagen.',
  village: (home, missing): Wording => {
    if (home.length === 0)
      return `Noch ist nichts wieder daheim. Der Alte Wumpus hat ${theThings(missing)}, ein Stück auf jeder Ebene der Expedition.`;
    if (missing.length === 0) return 'Alle 10 Dinge sind daheim, und das Dorf war nie lauter.';
    return `Heimgebracht hast du ${theThings(home)}. Der Alte hat noch ${theThings(missing)}.`;
  },
  nearestMissing: (thing, depth): Wording => `${capital(subject(thing))} ist auf Ebene ${depth}.`,
  thingsHome: (amount): Wording =>
    amount === 0
      ? 'Noch ist nichts wieder daheim.'
      : `${amount} der 10 gestohlenen Dinge ${amount === 1 ? 'ist' : 'sind'} wieder daheim.`,
  spoonsHome: (amount, isFullSet): Wording =>
    isFullSet
      ? `Du trägst den Großen Löffelorden, mit ${count(amount, SPOON, 'Dativ')}.`
      : `Das Dorf hat ${count(amount, SPOON)} zurück. Zum ganzen Satz gehören 10.`,
  villagePartly: (home, missing): Wording => {
    // The verb is said once: "Der Bäcker hat wieder die Uhr, die Lehrerin das Klavier".
    const owned = home.map((thing, at) => {
      const [owner] = TALES[thing].owner;
      return at === 0 ? `${owner} hat wieder ${theThing(thing)}` : `${owner} ${theThing(thing)}`;
    });
    const unheard = missing.slice(0, 3).map((thing) => `kein ${NOISES[thing]}`);
    return [
      `${capital(and(owned))}.`,
      `Aber man hört ${unheard.join(', ')}.`,
      `${capital(theThings(missing, 'Nominativ'))} ${agree(missing, 'ist', 'sind')} noch da unten.`,
      { pause: 0.8 },
      'Und in stillen Nächten schnarcht tief unten im Brunnen jemand sehr Altes.',
    ];
  },
} satisfies SomeOf<ExpeditionMessages>;
