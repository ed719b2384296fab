import type { DungeonView } from '../../../lambda/dialog/view';
import { here, wayBack } from '../../../lambda/games/labyrinth/chart';
import { DIRECTIONS } from '../../../lambda/games/labyrinth/grid';
import type { Direction } from '../../../lambda/games/labyrinth/grid';
import { hasItems } from '../../../lambda/games/labyrinth/items';
import { LONGEST_SHOT } from '../../../lambda/games/labyrinth/state';
import type { Known, PickUp } from '../../../lambda/games/labyrinth/state';
import type { Picture } from '../../../lambda/screen/picture';
import { capital, count } from '../../../lambda/speech/en/words';
import type { Action } from '../protocol';
import { HINT, intent, LOWER_BOW, NOTES } from './actions';
import { sends } from './deck';
import type { Control, Deck, Hand } from './deck';

const ARROW_KEYS: Readonly<Record<Direction, string>> = {
  north: 'ArrowUp',
  east: 'ArrowRight',
  south: 'ArrowDown',
  west: 'ArrowLeft',
};

const go = (direction: Direction): Action =>
  intent(`Go ${direction}`, 'DirectionIntent', { direction });
const flee = (direction: Direction): Action =>
  intent(`Flee ${direction}`, 'FleeIntent', { direction });
const follow = (direction: Direction): Action =>
  intent(`Follow the passage ${direction}`, 'FollowIntent', { direction });
const pickUp = (item: PickUp): Action => intent(`Pick up ${item}`, 'PickUpIntent', { item });

/** The arrow keys, their buttons and the neighbours on the map all do the same thing. */
function steering(
  known: Known,
  { cells }: Picture,
  controlFor: (direction: Direction) => Control,
): Pick<Deck, 'pad' | 'targets'> {
  const { exits } = here(known);
  return {
    pad: DIRECTIONS.map((direction) => ({
      look: exits.includes(direction) ? undefined : 'dim',
      ...controlFor(direction),
      direction,
      key: ARROW_KEYS[direction],
    })),
    targets: cells.flatMap(({ x, y, press }) =>
      press?.kind === 'go' ? [{ x, y, ...controlFor(press.direction) }] : [],
    ),
  };
}

function walkingDeck({ known }: DungeonView, picture: Picture, hand: Hand): Deck {
  const { kind, exits, treasure, arrows } = here(known);
  const onward = exits.find((exit) => exit !== wayBack(known));
  const offer = (item: PickUp, key: string): Control =>
    sends(hand, pickUp(item), {
      label: capital(item),
      lead: 'Pick up',
      key,
      look: 'primary',
    });
  const offers: [boolean, Control][] = [
    [treasure.length > 0, offer('treasure', 'P T')],
    [arrows > 0, offer('arrows', 'P W')],
    [kind === 'tunnel', sends(hand, follow(onward ?? 'north'), { label: 'Follow tunnel' })],
  ];
  return {
    prompt: `Choose a way to go${hasItems(here(known)) ? ', or something to pick up' : ''}.`,
    ...steering(known, picture, (direction) => sends(hand, go(direction))),
    controls: [
      {
        label: 'Aim',
        key: 'S',
        run: () => hand.setDraft({ shot: { direction: null, distance: 1 } }),
      },
      sends(hand, HINT, { key: 'H' }),
      sends(hand, NOTES, { label: 'Notes', key: 'K' }),
      ...offers.filter(([applies]) => applies).map(([, control]) => control),
    ],
    keys: {
      P: () => hand.setDraft({ picking: true }),
      ...Object.fromEntries(
        DIRECTIONS.map((way) => [`Shift+${ARROW_KEYS[way]}`, sends(hand, follow(way)).run]),
      ),
    },
  };
}

function pickingDeck({ known }: DungeonView, picture: Picture, hand: Hand): Deck {
  return {
    prompt: 'Pick up what?',
    ...steering(known, picture, (direction) => sends(hand, go(direction))),
    controls: [
      sends(hand, pickUp('treasure'), { label: 'Treasure', key: 'T' }),
      sends(hand, pickUp('arrows'), { label: 'Arrows', key: 'W' }),
      sends(hand, pickUp('everything'), { label: 'Everything', key: 'E' }),
      { label: 'Cancel', key: 'Escape', run: () => hand.setDraft({}) },
    ],
  };
}

function aimingDeck({ known, aim }: DungeonView, picture: Picture, hand: Hand): Deck {
  const shot = hand.draft.shot ?? {
    direction: aim?.direction ?? null,
    distance: aim?.distance ?? 1,
  };
  const { direction, distance } = shot;
  const adjust = (change: Partial<typeof shot>): void =>
    hand.setDraft({ shot: { ...shot, ...change } });
  const lower = (): void => (aim === null ? hand.setDraft({}) : void hand.act(LOWER_BOW));
  const cancel = { label: 'Cancel', key: 'Escape', run: lower };
  const pointing = steering(known, picture, (way) => ({
    label: `Aim ${way}`,
    run: () => adjust({ direction: way }),
    ...(way === direction && { look: 'primary' }),
  }));
  if (direction === null) return { prompt: 'Aim which way?', ...pointing, controls: [cancel] };

  const words = `${direction}, ${count(distance, 'cave')} away`;
  const fire = intent(`Shoot ${words}`, 'ShootDirectionIntent', { direction, distance });
  const keys: Record<string, () => void> = { S: () => adjust({ direction: null }) };
  for (let caves = 1; caves <= LONGEST_SHOT; caves++)
    keys[caves] = () => adjust({ distance: caves });
  return {
    prompt: `Aiming ${words}. Tunnels don't count.`,
    warning: here(known).exits.includes(direction) ? '' : `${capital(direction)} is solid rock.`,
    ...pointing,
    slider: { value: distance, set: (caves) => adjust({ distance: caves }) },
    controls: [sends(hand, fire, { label: 'Fire', key: 'Enter', look: 'primary' }), cancel],
    keys,
  };
}

function combatDeck({ known }: DungeonView, picture: Picture, hand: Hand): Deck {
  return {
    prompt: 'The Beholder! Fight, or choose a way to flee.',
    ...steering(known, picture, (direction) => sends(hand, flee(direction))),
    controls: [
      sends(hand, intent('Fight', 'FightIntent'), { key: 'F', look: 'primary', repeats: true }),
    ],
  };
}

export function dungeonDeck(view: DungeonView, picture: Picture, hand: Hand): Deck {
  if (view.known.combat !== null) return combatDeck(view, picture, hand);
  if (view.aim !== null || hand.draft.shot) return aimingDeck(view, picture, hand);
  return (hand.draft.picking ? pickingDeck : walkingDeck)(view, picture, hand);
}
