import type { HuntView } from '../../../lambda/dialog/wumpus/state';
import { doublesBack, isCave, LONGEST_PATH } from '../../../lambda/games/caves';
import { ALL_CAVES, CAVE_TABLES } from '../../../lambda/games/wumpus/systems';
import { placeOf } from '../../../lambda/screen/cave-positions';
import type { Picture } from '../../../lambda/screen/picture';
import type { Action, Snapshot } from '../protocol';
import { HINT, intent, LOWER_BOW, NOTES, YES } from './actions';
import { sends } from './controls';
import type { Controls, PageActions } from './controls';

const PATH_SLOTS = ['caveOne', 'caveTwo', 'caveThree', 'caveFour', 'caveFive'];

const moveTo = (cave: number): Action => intent(`Move to cave ${cave}`, 'MoveIntent', { cave });

function knownExits({ cells }: Picture, from: number): readonly number[] {
  const cell = cells.find(({ id }) => id === from);
  return cell?.kind === 'numbered' ? cell.exits : [];
}

/** A number waits for Enter, so that the 2 of 12 never walks anyone into cave 2. */
function withNumberKeys(
  available: Controls,
  { draft, setDraft }: PageActions,
  take: (cave: number) => void,
): Controls {
  const { digits = '' } = draft;
  const type = (typed: string) => () => setDraft({ ...draft, digits: typed });
  const keys = { ...available.keys };
  for (const digit of '0123456789') keys[digit] = type((digits.length < 2 ? digits : '') + digit);
  if (digits === '') return { ...available, keys };
  keys.Backspace = type(digits.slice(0, -1));
  keys.Escape = type('');
  const cave = Number(digits);
  if (!isCave(CAVE_TABLES.dodecahedron, cave))
    return { ...available, keys, prompt: `There's no cave ${digits}.` };
  keys.Enter = () => take(cave);
  return { ...available, keys, prompt: `Cave ${cave}? Press Enter.` };
}

function walkingControls({ known }: HuntView, picture: Picture, page: PageActions): Controls {
  const exits = knownExits(picture, known.cave);
  const available: Controls = {
    prompt: 'Choose a cave to move to, or aim an arrow.',
    controls: [
      ...exits.map((cave) =>
        sends(page, moveTo(cave), { label: `${cave}`, lead: 'Move to cave', look: 'primary' }),
      ),
      { label: 'Aim', key: 'S', run: () => page.setDraft({ path: [] }) },
      sends(page, HINT, { key: 'H' }),
      sends(page, NOTES, { label: 'Notes', key: 'K' }),
    ],
    targets: exits.map((cave) => ({
      ...placeOf(known.system, cave),
      ...sends(page, moveTo(cave)),
    })),
  };
  return withNumberKeys(available, page, (cave) => void page.act(moveTo(cave)));
}

/** Judged by the map alone: whether an undiscovered tunnel exists is not the page's to tell. */
function warningFor(picture: Picture, home: number, path: readonly number[]): string {
  const caves = [home, ...path];
  const leap = path.findIndex((cave, at) => !knownExits(picture, caves[at] ?? home).includes(cave));
  const stray = `You know of no tunnel from ${caves[leap]} to ${path[leap]}, so the arrow may stray.`;
  const comesHome = 'That path comes back to your own cave.';
  return [leap >= 0 ? stray : '', path.includes(home) ? comesHome : ''].join(' ').trim();
}

/** The skill reads a path back in case it misheard. This one was chosen with its warnings in view. */
function fire({ act }: PageActions, path: readonly number[], isSpoken: boolean): void {
  if (path.length === 0) return;
  const slots = Object.fromEntries(path.map((cave, at) => [PATH_SLOTS[at] ?? '', cave]));
  const shoot = intent(`Shoot ${path.join(', ')}`, 'ShootIntent', slots);
  const confirm = ({ view }: Snapshot): Action | null =>
    view?.game === 'wumpus' && view.aim?.path.join() === path.join() ? YES : null;
  // With the bow still raised, a single cave would be added to the path that was spoken.
  void (isSpoken ? act(LOWER_BOW, () => shoot, confirm) : act(shoot, confirm));
}

function aimingControls({ known, aim }: HuntView, picture: Picture, page: PageActions): Controls {
  const path = page.draft.path ?? aim?.path ?? [];
  const tip = path.at(-1) ?? known.cave;
  const fits = (cave: number): boolean =>
    path.length < LONGEST_PATH && cave !== tip && !doublesBack([...path, cave]);
  const add = (cave: number): void => page.setDraft({ path: fits(cave) ? [...path, cave] : path });
  const loose = (): void => fire(page, path, aim !== null);
  const undo = (): void => page.setDraft({ path: path.slice(0, -1) });
  const lower = (): void => (aim === null ? page.setDraft({}) : void page.act(LOWER_BOW));
  const isTyping = Boolean(page.draft.digits);
  const available: Controls = {
    prompt:
      path.length === 0
        ? `Choose up to ${LONGEST_PATH} caves for the arrow to fly through.`
        : `The arrow's path: ${path.join(', ')}.`,
    warning: warningFor(picture, known.cave, path),
    controls: [
      ...knownExits(picture, tip)
        .filter(fits)
        .map((cave) => ({ label: `${cave}`, lead: 'Aim at cave', run: () => add(cave) })),
      { label: 'Fire', key: 'F', look: path.length > 0 ? 'primary' : 'dim', run: loose },
      { label: 'Undo', key: isTyping ? undefined : 'Backspace', repeats: true, run: undo },
      { label: 'Cancel', key: isTyping ? undefined : 'Escape', run: lower },
    ],
    targets: ALL_CAVES.filter(fits).map((cave) => ({
      ...placeOf(known.system, cave),
      label: `Aim at cave ${cave}`,
      sketch: picture.cells.some(({ id }) => id === cave) ? undefined : `${cave}`,
      run: () => add(cave),
    })),
  };
  return withNumberKeys(available, page, add);
}

export function wumpusControls(view: HuntView, picture: Picture, page: PageActions): Controls {
  const isAiming = view.aim !== null || page.draft.path !== undefined;
  return (isAiming ? aimingControls : walkingControls)(view, picture, page);
}
