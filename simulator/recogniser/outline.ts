import { CORRECTIONS, GOAL, LIGHT, LINKS, ROUTE, singular } from './english';
import { isSlot, NUMBER_SLOT } from './words';

/** A sentence cut down to what decides its meaning. */
export interface Outline {
  /** The words before the first value, or all of them if there is none. */
  readonly lead: readonly string[];
  /** The values' types, with the preposition before them and the words between and after. */
  readonly frame: string;
}

/** Drops the "room" of "room five", but not that of "three rooms", where the number is a count. */
function withoutLabels(words: readonly string[], labels: ReadonlySet<string>): string[] {
  const kept: string[] = [];
  words.forEach((word, index) => {
    const next = words.slice(index + 1).find((later) => !labels.has(later));
    const isCounted = words[index - 1] === NUMBER_SLOT && words[index - 2] !== word;
    if (!labels.has(word) || next !== NUMBER_SLOT || isCounted) kept.push(word);
  });
  return kept;
}

function joint(words: readonly string[], isOnRoute: boolean): string {
  const text = `${words.join(' ')} `
    .replace(/^(by )?(going|passing) through |^by way of /, 'via ')
    .replace(/\b(after that|followed by|from there) /g, 'then ')
    .replace(CORRECTIONS, 'correction ');
  // "At five through six" reaches six first; "through five through six" keeps its order.
  const ordered = isOnRoute ? text : text.replace(/^through /, 'via ');
  return ordered
    .split(' ')
    .filter((word) => word !== '' && !LINKS.has(word))
    .join(' ');
}

export function outline(sentence: readonly string[], labels: ReadonlySet<string>): Outline {
  const plain = sentence.filter((word) => !LIGHT.has(word)).map(singular);
  const words = withoutLabels(plain, labels);
  const first = words.findIndex(isSlot);
  if (first < 0) return { lead: words, frame: '' };

  const lead = words.slice(0, first);
  const preposition = lead.at(-1) ?? '';
  const relation = GOAL.has(preposition) ? 'goal' : ROUTE.has(preposition) ? 'route' : '';
  // With no verb before it, the preposition itself carries the meaning.
  const frame = [relation !== '' && lead.length > 1 ? relation : ''];
  if (frame[0] !== '') lead.pop();

  let between: string[] = [];
  for (const word of words.slice(first)) {
    if (isSlot(word)) {
      frame.push(joint(between, relation === 'route'), word);
      between = [];
    } else {
      between.push(word);
    }
  }
  return { lead, frame: [...frame, ...between].join('|') };
}
