import {
  CORRECTIONS,
  GOAL,
  LIGHT,
  LINKS,
  NEGATIONS,
  PARTICLES,
  presentStem,
  ROUTE,
  singular,
} from './english';
import { SYNONYMS } from './synonyms';
import { isSlot, NUMBER_SLOT } from './words';

/** A sentence cut down to what decides its meaning. */
export interface Outline {
  /** The words before the first value, or all of them if there is none. */
  readonly lead: readonly string[];
  /** The values' types, with the preposition before them and the words between and after. */
  readonly frame: string;
  /** Whether that preposition is "at", which few verbs take for "to". */
  readonly isAimed: boolean;
}

/** Drops the "room" of "room five", but not that of "three rooms", where the number is a count. */
function withoutLabels(words: readonly string[], labels: ReadonlySet<string>): string[] {
  const kept: string[] = [];
  words.forEach((word, index) => {
    const next = words.slice(index + 1).find((later) => !labels.has(singular(later)));
    const isRepeated = words[index - 2] === word && kept.at(-2) !== word;
    const isCounted = words[index - 1] === NUMBER_SLOT && !isRepeated;
    if (!labels.has(singular(word)) || next !== NUMBER_SLOT || isCounted) kept.push(word);
  });
  return kept;
}

/** Longer ways of saying "then", with any final s cut off. */
const ONWARDS =
  /\b(after that|followed by|from there|to (get to|hit|reach)|(so it|so that it|and it|and) (land|end up|end|hit|reache|goe)|ending up|end up|(have|make|let) it (go|fly|continue|carry|curve|turn)) /g;

type Relation = 'goal' | 'route' | '';

function joint(words: readonly string[], relation: Relation): string {
  const text = `${words.map(singular).join(' ')} `
    .replace(/^(by )?(going|passing) (through|via) |^by way of /, 'via ')
    .replace(ONWARDS, 'then ')
    .replace(CORRECTIONS, 'correction ');
  // "Two into five" and "one through five" may be a count or a range, so only a sample settles them.
  if (relation === '' && /^(into|in|at|through|down|along) /.test(text)) return text;
  // "At five through six" reaches six first; "through five through six" keeps its order.
  const ordered = relation === 'goal' ? text.replace(/^(through|down|along) /, 'via ') : text;
  const parts = ordered.trim().split(' ');
  const rest = parts.filter((word) => !LINKS.has(word)).join(' ');
  // "Two arrows" is a count, but "two and arrows" is not.
  return rest !== '' && LINKS.has(parts[0] ?? '') ? `and ${rest}` : rest;
}

/** Whether a frame holds one value, with nothing after it. */
export function isSimple(frame: string): boolean {
  return /^\w*\|\|[^|]+$/.test(frame);
}

export function outline(sentence: readonly string[], labels: ReadonlySet<string>): Outline {
  const words = withoutLabels(
    sentence.filter((word) => !LIGHT.has(word)),
    labels,
  );
  const first = words.findIndex(isSlot);
  if (first < 0) return { lead: words.map(singular), frame: '', isAimed: false };

  const before =
    words
      .slice(0, first)
      .join(' ')
      .replace(/ from here\b| (that|which) (goes|passes|flies|travels|will go)\b/, '')
      .match(/\S+/g) ?? [];
  const preposition = before.at(-1) ?? '';
  const relation = GOAL.has(preposition) ? 'goal' : ROUTE.has(preposition) ? 'route' : '';
  const verb = before.slice(0, -1).filter((word) => !PARTICLES.has(word));
  // With no verb of action, the very preposition matters: "back to five", but "back in five".
  const isGoverned = relation !== '' && !/^(back)?$|\b(am|is|are)$/.test(verb.join(' '));
  const lead: string[] = isGoverned ? verb : before;
  const frame = [isGoverned ? relation : ''];

  let between: string[] = [];
  for (const word of words.slice(first)) {
    if (isSlot(word)) {
      frame.push(joint(between, relation), word);
      between = [];
    } else {
      between.push(labels.has(singular(word)) ? (SYNONYMS.get(word) ?? word) : word);
    }
  }
  return {
    // "No, shoot five" asks for a shot and "no shooting five" forbids one.
    lead: lead.some((word) => NEGATIONS.has(word)) ? lead : lead.map(presentStem),
    frame: [...frame, ...between.map(singular)].join('|'),
    isAimed: preposition === 'at',
  };
}
