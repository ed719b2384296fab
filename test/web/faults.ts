import { questionOf } from '../../lambda/dialog/active-game';
import { cavePhaseOf } from '../../lambda/dialog/caves/aim';
import { HUNTERS } from '../../lambda/dialog/state';
import { viewOf } from '../../lambda/dialog/view';
import { exitsOf } from '../../lambda/games/caves';
import { heardOf } from '../../lambda/games/contest/clues';
import { gearOnOffer } from '../../lambda/games/expedition/gear';
import { here } from '../../lambda/games/labyrinth/chart';
import { tableOf } from '../../lambda/games/wumpus/systems';
import { parseSession } from '../../lambda/storage/session';
import type { Game } from './browsing';

const ONE_TO_FIVE = [1, 2, 3, 4, 5];

/** Each answer to the question that stands, as a pattern for the English name of its control. */
function answersTo({ state, talk }): string[] {
  if (questionOf(state, talk.offer).isYesOrNo) return ['^Yes$', '^No$'];
  const { game, phase, known, aim } = viewOf(state)!;
  const caves = (all) => all.map((cave) => `cave ${cave}$`);
  const open = {
    who: HUNTERS,
    'how-many': ['2 players', '3 players', '4 players'],
    'which-game': ['^Hunt', "Today's cave", 'Expedition', 'Labyrinth', 'Contest'],
  }[talk.offer?.kind];
  if (open) return [...open, 'Cancel'];
  const ways = [...(aim || phase === 'throwing' ? ['Cancel'] : [])];
  if (phase === 'choosing')
    return [...gearOnOffer(known).map((gear) => `Take.*${gear}`), 'Neither|Keep'];
  if (game === 'contest')
    return [
      ...caves(heardOf(known)),
      ...(talk.offer ? ['Cancel'] : phase === 'shot' ? ['Pass'] : []),
    ];
  if (game === 'labyrinth') {
    const distances = phase === 'ranging' ? ONE_TO_FIVE.map((far) => `Fire ${far}`) : [];
    return [...ways, ...here(known).exits, ...distances, ...(phase === 'combat' ? ['Fight'] : [])];
  }
  const counts = cavePhaseOf(aim).name === 'counting' ? ONE_TO_FIVE.map((n) => `Through ${n}`) : [];
  const exits = known.exits ?? exitsOf(tableOf(known), known.cave);
  return [...ways, ...counts, ...caves(exits.filter((exit) => exit !== aim?.path.at(-1)))];
}

const NOT_A_CAVE =
  /(?:from 1 to|up to|depth|round|round \d+ of|day|par|par is|streak is|best is|earns|costs|has|have|with|for|Fox|Owl|Badger|Hare) \d+|\d+ (?:of the|of \d+|in \d+(?= that| of|\b(?<=chance.*))|arrow|cave|gem|more|move|pit|bat |roost|Wumpus|torch|star|percent|turn|hit|time|dark|crooked|tunnel|to (?:a|the|your|an) )|"[^"]*"/gi;

const cavesNamedIn = (reply: string): number[] =>
  (reply.replace(NOT_A_CAVE, '').match(/\d+/g) ?? []).map(Number);

function onMap() {
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  const nameOf = (each: Element) => each.getAttribute('aria-label')!;
  const pane = all('.map')[0]?.getBoundingClientRect();
  const isReachable = (target: Element) => {
    const { x, y, width, height } = target.lastElementChild!.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    const margin = Math.min(
      across - pane!.left,
      pane!.right - across,
      down - pane!.top,
      pane!.bottom - down,
    );
    return margin >= 14 && target.contains(document.elementFromPoint(across, down));
  };
  // A large map can't be shown whole at a finger's size, so its far caves may need a scroll.
  const isReachableByScrolling = (target: Element) => {
    const map = all('.map')[0]!;
    const { scrollLeft, scrollTop } = map;
    const { x, y, width, height } = target.getBoundingClientRect();
    map.scrollBy(
      x + width / 2 - (pane!.x + pane!.width / 2),
      y + height / 2 - (pane!.y + pane!.height / 2),
    );
    const found = isReachable(target);
    map.scrollTo(scrollLeft, scrollTop);
    return found;
  };
  return {
    controls: all('.controls button:not(.dim), .target').map(nameOf),
    outOfReach: all('.target')
      .filter(
        (each) => !(each.matches('[data-far=true]') ? isReachableByScrolling : isReachable)(each),
      )
      .map(nameOf),
    drawn: pane ? all('.map text').map(({ textContent }) => Number(textContent)) : null,
  };
}

/** Answers with no control, targets that can't be reached, and caves that are named but not drawn. */
export async function controlFaults({ page, server, lastReply }: Game): Promise<string[]> {
  const session = parseSession(server.state());
  if (typeof session !== 'object') return [];
  const { controls, outOfReach, drawn } = await page.evaluate(onMap);
  const isMissing = (answer) => !controls.some((name) => new RegExp(answer, 'i').test(name));
  const reply = (await lastReply()) ?? '';
  // A refusal repeats the player's own number, and a new deal first reveals the last one.
  const named =
    drawn && session.state.playing !== 'labyrinth' && session.talk.slips === 0
      ? cavesNamedIn(reply.replace(/.*(?:new hunt|fresh torch)/is, ''))
      : [];
  return [
    ...answersTo(session)
      .filter(isMissing)
      .map((answer) => `no control for ${answer}`),
    ...outOfReach.map((name) => `"${name}" is out of view or covered`),
    ...named
      .filter((cave) => !drawn!.includes(cave))
      .map((cave) => `${cave} isn't drawn: ${reply}`),
  ];
}

/** Text that is cut off, or runs out of its box, and punctuation that is left alone on a line. */
export function textFaults() {
  const faults: string[] = [];
  const root = document.querySelector('dialog[open]') ?? document.querySelector('.table')!;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const boxesOf = (node: Node, from = 0, to = node.textContent!.length) => {
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()];
  };
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [text, parent] = [node.textContent!, node.parentElement!];
    const hidden = parent.closest('h1, .wordy, .unseen, .voice-note, .caption ul');
    if (!text.trim() || parent.closest('svg, select') || (hidden && hidden.clientWidth <= 1))
      continue;
    for (const { 0: mark, index } of text.matchAll(/\S\s[?!:;»]|«\s\S/g)) {
      const tops = boxesOf(node, index, index + mark.length).map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > 6) faults.push(`"${mark}" is split in: ${text}`);
    }
    const holder = parent.closest(
      'button, .ending, .asking, .panels, .transcript, .alert, .notice, .stage, header, dialog',
    )!;
    const outer = holder.getBoundingClientRect();
    const scrolls = holder.closest('.transcript, dialog') !== null;
    // A line's box is a little taller than its letters.
    const spills = ({ left, right, top, bottom }: DOMRect) =>
      left < Math.max(0, outer.left) - 1 ||
      right > Math.min(innerWidth, outer.right) + 1 ||
      (!scrolls && (top < outer.top - 3 || bottom > Math.min(innerHeight, outer.bottom) + 3));
    if (boxesOf(node).some(spills))
      faults.push(`"${text}" runs out of ${holder.className || holder.tagName}`);
  }
  for (const icon of root.querySelectorAll('.panels .glyph')) {
    const { x, y, width, height } = icon.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width - 2, y + height / 2);
    if (width > 0 && !onTop?.closest('.panels li, .panels h2'))
      faults.push('an icon of the panel is cut off');
  }
  for (const note of root.querySelectorAll('button small')) {
    const button = note.closest('button')!;
    const { width, height } = note.parentElement!.getBoundingClientRect();
    if (width > button.clientWidth || height > button.clientHeight)
      faults.push(`"${note.getAttribute('data-note')}" runs out of its button`);
  }
  const box = root.querySelector<HTMLInputElement>('.say-box input');
  if (box) {
    const pen = document.createElement('canvas').getContext('2d')!;
    const { fontSize, fontFamily } = getComputedStyle(box, '::placeholder');
    pen.font = `${fontSize} ${fontFamily}`;
    const room = box.clientWidth - 2 * parseFloat(getComputedStyle(box).paddingLeft);
    if (pen.measureText(box.placeholder).width > room)
      faults.push(`"${box.placeholder}" is cut off`);
  }
  return faults;
}
