import { createDice } from '../random';
import type { Dice } from '../random';
import { isGuess } from './coach/guessing';
import { hasNews, noteOn, quietRoute } from './coach/recall';
import { withoutGear } from './gear';
import { exitsOn } from '../levels/map';
import { hazardIn } from '../levels/hazards';
import { noteContents, sense } from './memory';
import { withRiddleSet } from './riddles';
import { shoot, shotRefusal } from './shooting';
import { starsEarned } from './stars';
import type { Command, Expedition, ExpeditionEvent, Known, Refusal, Step, Stepped } from './state';

function refusalOf(known: Known, command: Command): Refusal | null {
  if (known.outcome !== null) return 'depth-over';
  switch (command.kind) {
    case 'walk': {
      const { route } = command;
      const follows = (cave: number, at: number): boolean =>
        exitsOn(known.map, route[at - 1] ?? known.cave).includes(cave);
      return route.length > 0 && route.every(follows) ? null : 'no-tunnel';
    }
    case 'explore':
      return quietRoute(known) === null ? 'no-quiet-tunnel' : null;
    case 'shoot':
      return shotRefusal(known, command.path);
    case 'throw':
      if (!known.gear.includes('stone')) return 'no-stone';
      if (!known.exits.includes(command.cave)) return 'no-tunnel';
      return [...known.visited, ...known.probed].includes(command.cave) ? 'nothing-to-learn' : null;
  }
}

/** Over a chasm, bats are only a ferry. Elsewhere they drop the player in an explored cave. */
function ride({ known: before, secret }: Expedition, roost: number, dice: Dice): Stepped {
  const known = { ...noteContents(before, roost, 'bats'), previous: null };
  if (secret.landing !== null) {
    const expedition = { secret, known: { ...known, cave: secret.landing } };
    return { expedition, events: [{ kind: 'crossed' }] };
  }
  const elsewhere = known.visited.filter((cave) => cave !== known.cave);
  const cave = elsewhere.length > 0 ? dice.pick(elsewhere) : known.cave;
  const taken = known.gear.length > 0 ? dice.pick(known.gear) : null;
  const arrows = taken === 'arrow' ? Math.max(1, known.arrows - 1) : known.arrows;
  return {
    expedition: { secret, known: { ...known, cave, arrows, gear: withoutGear(known.gear, taken) } },
    events: [{ kind: 'carried', from: roost, taken }],
  };
}

/** Stepping back leaves "back" pointing on towards the start, so that saying it again retreats further. */
function wayBack({ cave, previous, visited, map }: Known, into: number): number {
  if (into !== previous) return cave;
  const earlier = visited.slice(0, visited.indexOf(into));
  return earlier.filter((from) => exitsOn(map, from).includes(into)).at(-1) ?? cave;
}

function enter(expedition: Expedition, cave: number, dice: Dice): Stepped {
  const { known, secret } = expedition;
  const next = (change: Partial<Known>, ...events: ExpeditionEvent[]): Stepped => ({
    expedition: { secret, known: { ...known, ...change } },
    events,
  });
  switch (hazardIn(secret, cave)) {
    case 'smell':
      return next({ cave, outcome: 'eaten' }, { kind: 'eaten', cave });
    case 'draft':
      return known.gear.includes('rope')
        ? next(
            { ...noteContents(known, cave, 'draft'), gear: withoutGear(known.gear, 'rope') },
            { kind: 'roped', cave },
          )
        : next({ cave, outcome: 'fell' }, { kind: 'fell', cave });
    case 'bats':
      return ride(expedition, cave, dice);
    case null: {
      const moved = { ...known, cave, previous: wayBack(known, cave) };
      if (cave !== secret.thing) return next(moved);
      return {
        expedition: {
          secret: { ...secret, thing: null },
          known: { ...moved, rescued: true, thingShown: null },
        },
        events: [{ kind: 'rescued' }],
      };
    }
  }
}

/** A walk is cut short by any event, or by a smell where none was known. */
function walk(from: Expedition, [cave = 0, ...rest]: readonly number[], dice: Dice): Stepped {
  const entered = enter(from, cave, dice);
  if (rest.length === 0 || entered.events.length > 0) return entered;
  const expedition = sense(entered.expedition);
  const isNewSmell =
    expedition.known.warnings.includes('smell') && !from.known.warned.smell.includes(cave);
  return isNewSmell
    ? { expedition, events: [{ kind: 'stopped-short' }] }
    : walk(expedition, rest, dice);
}

function explore(from: Expedition, dice: Dice): Stepped {
  const route = quietRoute(from.known);
  if (route === null) return { expedition: from, events: [] };
  const walked = walk(from, route, dice);
  if (walked.events.length > 0) return walked;
  const expedition = sense(walked.expedition);
  const { known } = expedition;
  // A cave that was only sniffed again has no news but a smell.
  const isNews = from.known.visited.includes(known.cave)
    ? known.warnings.includes('smell')
    : hasNews(noteOn(known, known.cave));
  return isNews ? { expedition, events: [] } : explore(expedition, dice);
}

function throwStone({ known, secret }: Expedition, cave: number): Stepped {
  const struck = hazardIn(secret, cave);
  const gear = withoutGear(known.gear, 'stone');
  const thingShown = cave === secret.thing ? cave : known.thingShown;
  return {
    expedition: { secret, known: { ...noteContents(known, cave, struck), gear, thingShown } },
    events: [{ kind: 'thrown', cave, struck }],
  };
}

function perform(expedition: Expedition, command: Command, dice: Dice): Stepped {
  switch (command.kind) {
    case 'walk':
      return walk(expedition, command.route, dice);
    case 'explore':
      return explore(expedition, dice);
    case 'shoot':
      return shoot(expedition, command.path, dice);
    case 'throw':
      return throwStone(expedition, command.cave);
  }
}

/** A cleared depth earns its stars, and a death costs a torch. */
function settled(known: Known): Known {
  if (known.outcome === null) return known;
  if (known.outcome === 'cleared') return { ...known, stars: known.stars + starsEarned(known) };
  return { ...known, exits: [], warnings: [], torches: Math.max(0, known.torches - 1) };
}

export function step({ known, secret }: Expedition, command: Command): Step {
  const refusal = refusalOf(known, command);
  if (refusal !== null) return { refusal };
  const dice = createDice(secret.luck);
  const { expedition, events } = perform(
    { secret, known: { ...known, flight: [], guessed: known.guessed || isGuess(known, command) } },
    command,
    dice,
  );
  return {
    expedition: sense(
      withRiddleSet({
        known: settled(expedition.known),
        secret: { ...expedition.secret, luck: dice.luck() },
      }),
    ),
    events,
  };
}
