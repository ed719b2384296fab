import type { DungeonView } from '../../../lambda/dialog/labyrinth/state';
import { here, wayBack } from '../../../lambda/games/labyrinth/chart';
import { DIRECTIONS } from '../../../lambda/games/labyrinth/grid';
import type { Direction } from '../../../lambda/games/labyrinth/grid';
import { hasItems } from '../../../lambda/games/labyrinth/items';
import { LONGEST_SHOT } from '../../../lambda/games/labyrinth/state';
import type { Known, PickUp } from '../../../lambda/games/labyrinth/state';
import { capital, count } from '../../../lambda/languages/en/words';
import type { Picture } from '../../../lambda/screen/picture';
import type { Action } from '../protocol';
import { HINT, intent, LOWER_BOW, NOTES } from './actions';
import { sends } from './controls';
import type { Control, Controls, PageActions } from './controls';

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
): Pick<Controls, 'pad' | 'targets'> {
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

function walkingControls({ known }: DungeonView, picture: Picture, page: PageActions): Controls {
  const { kind, exits, treasure, arrows } = here(known);
  const onward = exits.find((exit) => exit !== wayBack(known));
  const offer = (item: PickUp, key: string): Control =>
    sends(page, pickUp(item), {
      label: capital(item),
      lead: 'Pick up',
      key,
      look: 'primary',
    });
  const offers: [boolean, Control][] = [
    [treasure.length > 0, offer('treasure', 'P T')],
    [arrows > 0, offer('arrows', 'P W')],
    [kind === 'tunnel', sends(page, follow(onward ?? 'north'), { label: 'Follow tunnel' })],
  ];
  return {
    prompt: `Choose a way to go${hasItems(here(known)) ? ', or something to pick up' : ''}.`,
    ...steering(known, picture, (direction) => sends(page, go(direction))),
    controls: [
      {
        label: 'Aim',
        key: 'S',
        run: () => page.setDraft({ shot: { direction: null, distance: 1 } }),
      },
      sends(page, HINT, { key: 'H' }),
      sends(page, NOTES, { label: 'Notes', key: 'K' }),
      ...offers.filter(([applies]) => applies).map(([, control]) => control),
    ],
    keys: {
      P: () => page.setDraft({ picking: true }),
      ...Object.fromEntries(
        DIRECTIONS.map((way) => [`Shift+${ARROW_KEYS[way]}`, sends(page, follow(way)).run]),
      ),
    },
  };
}

function pickingControls({ known }: DungeonView, picture: Picture, page: PageActions): Controls {
  return {
    prompt: 'Pick up what?',
    ...steering(known, picture, (direction) => sends(page, go(direction))),
    controls: [
      sends(page, pickUp('treasure'), { label: 'Treasure', key: 'T' }),
      sends(page, pickUp('arrows'), { label: 'Arrows', key: 'W' }),
      sends(page, pickUp('everything'), { label: 'Everything', key: 'E' }),
      { label: 'Cancel', key: 'Escape', run: () => page.setDraft({}) },
    ],
  };
}

function aimingControls(
  { known, aim }: DungeonView,
  picture: Picture,
  page: PageActions,
): Controls {
  const shot = page.draft.shot ?? {
    direction: aim?.direction ?? null,
    distance: aim?.distance ?? 1,
  };
  const { direction, distance } = shot;
  const adjust = (change: Partial<typeof shot>): void =>
    page.setDraft({ shot: { ...shot, ...change } });
  const lower = (): void => (aim === null ? page.setDraft({}) : void page.act(LOWER_BOW));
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
    controls: [sends(page, fire, { label: 'Fire', key: 'Enter', look: 'primary' }), cancel],
    keys,
  };
}

function combatControls({ known }: DungeonView, picture: Picture, page: PageActions): Controls {
  return {
    prompt: 'The Beholder! Fight, or choose a way to flee.',
    ...steering(known, picture, (direction) => sends(page, flee(direction))),
    controls: [
      sends(page, intent('Fight', 'FightIntent'), { key: 'F', look: 'primary', repeats: true }),
    ],
  };
}

export function labyrinthControls(
  view: DungeonView,
  picture: Picture,
  page: PageActions,
): Controls {
  if (view.known.combat !== null) return combatControls(view, picture, page);
  if (view.aim !== null || page.draft.shot) return aimingControls(view, picture, page);
  return (page.draft.picking ? pickingControls : walkingControls)(view, picture, page);
}
