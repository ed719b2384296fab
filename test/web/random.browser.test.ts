import fc from 'fast-check';
import { questionOf } from '../../lambda/dialog/active-game';
import { GAME_NAMES } from '../../lambda/dialog/state';
import type { GameName } from '../../lambda/dialog/state';
import { viewOf } from '../../lambda/dialog/view';
import { plainText } from '../../lambda/languages/catalogue';
import { english } from '../../lambda/languages/en';
import { page as words } from '../../web/words/en';
import { parseSession } from '../../lambda/storage/session';
import { DESKTOP, PHONE, useBrowser } from './browsing';
import type { Game } from './browsing';
import { controlFaults } from './faults';
import { savingTo, scratchSave } from './serving';

const { open } = useBrowser();

/** Set these to search further than the suite has time for. */
const SEED = Number(process.env.PAGE_SEED ?? 1);
const STEPS = Number(process.env.PAGE_STEPS ?? 30);

const OPENERS: Record<GameName, string> = {
  wumpus: 'where am I',
  labyrinth: 'enter the labyrinth',
  expedition: 'start the expedition',
  contest: 'three of us want to play',
};
const LINES = ['shoot', 'fire', 'cancel', 'yes', 'no', 'hint', 'back', '2', '5', 'n', 'e', 'hmm'];
const KEYS = [
  'Control+z',
  's',
  'f',
  'h',
  'y',
  'n',
  'k',
  'p',
  'Backspace',
  'Escape',
  'ArrowUp',
  'ArrowLeft',
];

const step = fc.record({
  kind: fc.constantFrom('click', 'click', 'click', 'double', 'double', 'type', 'key', 'reload'),
  choice: fc.noBias(fc.nat(9999)),
});

function shown() {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const has = (name: string) => all(`.controls [aria-label="${name}"]`).length > 0;
  const here = all('.map [aria-label*="you are here"]')[0]?.getAttribute('aria-label');
  return {
    facts: {
      tab: all('nav [aria-current=true]')[0]?.textContent,
      question: all('.prompt')[0]?.firstChild?.textContent,
      reply: all('.reply').at(-1)?.textContent,
      place: here
        ?.split(/, you are/)[0]
        ?.match(/\d+/g)
        ?.map(Number),
      isYesOrNo: has('Yes'),
      isAiming: has('Cancel'),
      canTakeBack: all('.undo:not(.dim)').length > 0,
      isOver: all('.ending h2').length > 0,
    },
    belongings: all('[aria-label=Player]')[0]?.textContent,
    gems: all('.scoreboard .gem').map(({ textContent }) => Number(textContent)),
    /** Buttons on the map count once between them, as there may be twenty. */
    buttons: [...all('.controls button:not(.dim)'), ...all('.map .target').slice(0, 1)].map(
      (button) => ({
        name: button.getAttribute('aria-label')!,
        area: button.closest('.map') ? '.map' : '.controls',
        repeats: button.hasAttribute('data-repeats'),
      }),
    ),
  };
}

/** The same facts, from the skill's session and not from what the server told the page. */
async function factsOf({ server }: Game) {
  const session = parseSession(server.state());
  if (typeof session !== 'object') return null;
  const { state, talk } = session;
  const { known, aim = null } = viewOf(state)!;
  const { ask, isYesOrNo = false } = questionOf(state, talk.offer);
  const { position, settings } = known;
  return {
    arrows: known.arrows,
    gems: known.gems ?? [],
    tab: words.tabs[state.playing],
    question: plainText(ask, english.messages),
    reply: (await server.look()).turns.at(-1)?.reply,
    place: settings
      ? [Math.floor(position / settings.cols) + 1, (position % settings.cols) + 1]
      : [known.cave],
    isYesOrNo,
    isAiming:
      aim !== null ||
      state.expedition?.throwing === true ||
      ['contest-target', 'how-many', 'which-game'].includes(talk.offer?.kind),
    canTakeBack: talk.undo !== null,
    isOver: known.outcome !== null,
  };
}

const RUNS = GAME_NAMES.flatMap(
  (name) =>
    [
      [name, 'laptop', DESKTOP],
      [name, 'phone', PHONE],
    ] as const,
);

test.each(RUNS)(
  'in %s on a %s, the page agrees with the skill after any step',
  async (name, size, screen) => {
    const game = await open({ ...savingTo(scratchSave(), SEED), screen, said: [OPENERS[name]] });
    const seed = SEED + name.length + size.length;
    const steps = fc.sample(fc.noBias(step), { seed, numRuns: STEPS });
    let page = await game.page.evaluate(shown);
    let skill = await factsOf(game);
    let played = 0;

    for (const { kind, choice } of steps) {
      const before = { skill, turns: await game.texts() };
      const pick = <Item>(items: Item[]) => items[choice % items.length]!;
      const button = pick(page.buttons);
      if (kind === 'click') await game.click(button.name, button.area);
      if (kind === 'double') await game.doubleClick(button.name, button.area);
      if (kind === 'type') await game.type(pick(LINES));
      if (kind === 'key') await game.press(pick(KEYS));
      if (kind === 'reload') await game.reload();

      const turns = await game.texts();
      const added = turns.slice(before.turns.length);
      const story = `${kind} ${button.name} ${choice}, after: ${turns.slice(-6).join('; ')}`;
      const isClick = kind === 'click' || kind === 'double';
      const most = kind === 'reload' ? 0 : kind === 'double' && button.repeats ? 2 : 1;
      expect({ story, extra: added.slice(most) }).toEqual({ story, extra: [] });
      if (isClick) expect({ story, added }).toEqual({ story, added: added.map(() => button.name) });
      played += added.length;

      [page, skill] = [await game.page.evaluate(shown), await factsOf(game)];
      if (skill === null) {
        expect(page.facts.question).toBe(words.prompts.closed);
        continue;
      }
      const { arrows, gems, ...facts } = skill;
      expect({ story, ...page.facts }).toEqual({ story, ...facts });
      expect({ story, faults: await controlFaults(game) }).toEqual({ story, faults: [] });
      expect(page.gems).toEqual(gems);
      if (gems.length === 0)
        expect(page.belongings).toContain(english.labels.several('arrow', arrows));
      // Nothing that the page sends walks a player whose bow is raised.
      if (
        before.skill?.isAiming &&
        kind !== 'type' &&
        !added.includes('Hint') &&
        !added.includes('Undo')
      ) {
        expect({ story, place: skill.place }).toEqual({ story, place: before.skill.place });
      }
    }
    expect(played).toBeGreaterThan(STEPS / 2);
  },
);
