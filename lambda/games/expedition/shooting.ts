import { doublesBack, LONGEST_PATH, tunnelsOf } from '../caves';
import type { Dice } from '../random';
import { planOf } from './depths';
import { withoutGear } from './gear';
import { hidingPlace } from './hiding';
import { chart, tableOf } from '../levels/map';
import { fadeSmells, marked, noteContents, outdateSmells } from './memory';
import type { Expedition, Known, ShotRefusal, Stepped } from './state';

/** Why an arrow may not take this path. Unless `isWhole`, more caves may be added to it. */
export function shotRefusal(
  known: Known,
  path: readonly number[],
  isWhole = true,
): ShotRefusal | null {
  const [first] = path;
  if (first === undefined || path.length > LONGEST_PATH) return 'bad-path';
  if (path.includes(known.cave)) return 'comes-home';
  if (doublesBack(path)) return 'too-crooked';
  const follows = (cave: number, at: number): boolean =>
    tunnelsOf(tableOf(known), path[at - 1] ?? known.cave).includes(cave);
  if (!path.every(follows)) return 'unknown-tunnel';
  const isDirect = !known.visited.includes(first) || (isWhole && path.length === 1);
  return planOf(known.depth).watchful && isDirect ? 'watched' : null;
}

function miss({ known, secret }: Expedition, path: readonly number[]): Stepped {
  const missed = path
    .filter((cave) => !known.visited.includes(cave))
    .reduce((caves, cave) => marked(caves, cave), known.missed);
  return {
    expedition: { secret, known: { ...known, missed, gear: withoutGear(known.gear, 'arrow') } },
    events: [{ kind: 'missed', cave: path.at(-1) ?? known.cave }],
  };
}

function kill({ known, secret }: Expedition, cave: number): Stepped {
  const wumpuses = marked(secret.wumpuses, cave, false);
  const beside = known.visited.filter((at) => tunnelsOf(tableOf(known), at).includes(cave));
  const counts = { ...known.counts, wumpuses: wumpuses.length };
  const noted = { ...noteContents(known, cave, null), counts };
  return {
    expedition: {
      secret: { ...secret, wumpuses },
      known:
        wumpuses.length === 0 ? { ...noted, outcome: 'cleared' } : outdateSmells(noted, beside),
    },
    events: [{ kind: 'killed', cave }],
  };
}

function wound(expedition: Expedition, cave: number, dice: Dice): Stepped {
  const { secret } = expedition;
  const hiding = hidingPlace(expedition, dice);
  const known = { ...expedition.known, escapes: expedition.known.escapes - 1, riddle: null };
  if (hiding === null) {
    return {
      expedition: { secret, known: noteContents(known, cave, 'smell') },
      events: [{ kind: 'wounded', cave, refuge: 'cornered' }],
    };
  }
  const left = noteContents(known, cave, null);
  // If he is beyond every cave heard of, none of the explored ones can smell of him.
  const forgotten = hiding.isHeardOf
    ? outdateSmells(left, known.visited)
    : { ...fadeSmells(left, known.visited), stale: [] };
  return {
    expedition: {
      secret: { ...secret, wumpuses: [...marked(secret.wumpuses, cave, false), hiding.cave] },
      known: { ...forgotten, missed: [] },
    },
    events: [{ kind: 'wounded', cave, refuge: hiding.isHeardOf ? 'unexplored' : 'unheard-of' }],
  };
}

/** The arrow stops at the first Wumpus. With too few left to finish, he comes for the player. */
export function shoot({ known, secret }: Expedition, path: readonly number[], dice: Dice): Stepped {
  const struck = path.find((cave) => secret.wumpuses.includes(cave));
  const flown = struck === undefined ? path : path.slice(0, path.indexOf(struck) + 1);
  const hits = struck === undefined ? known.hits : marked(known.hits, struck);
  const loosed = {
    secret,
    known: { ...known, arrows: known.arrows - 1, flight: [known.cave, ...flown], hits },
  };
  const hit = known.escapes > 0 ? wound : kill;
  const { expedition, events } =
    struck === undefined ? miss(loosed, path) : hit(loosed, struck, dice);
  const { arrows, escapes, outcome } = expedition.known;
  if (outcome !== null || arrows >= expedition.secret.wumpuses.length + escapes) {
    return { expedition, events };
  }
  // He comes out of hiding, so the player sees where he was.
  const shown = expedition.secret.wumpuses.reduce(
    (noted, cave) =>
      noteContents({ ...noted, map: chart(noted.map, secret.map, cave) }, cave, 'smell'),
    expedition.known,
  );
  return {
    expedition: { ...expedition, known: { ...shown, outcome: 'out-of-arrows' } },
    events: [...events, { kind: 'out-of-arrows' }],
  };
}
