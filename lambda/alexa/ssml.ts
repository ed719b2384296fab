import type { Player } from '../dialog/player';
import { SOUNDS } from '../languages/speech';
import type { Part, Speech } from '../languages/speech';

const MOST_CLIPS = 5;

function markup(part: Part): string {
  if (typeof part === 'string') {
    // Quotes need no escape outside an attribute, and are easier to read in the JSON pane as is.
    return part.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  }
  return 'sound' in part
    ? `<audio src="${SOUNDS[part.sound]}"/>`
    : `<break time="${part.pause}s"/>`;
}

/** The inside of a speak element. Past Alexa's limit the earliest clips go: endings matter most. */
export function ssmlOf(speech: Speech, { sounds }: Player): string {
  const clips = speech.flatMap((part, at) =>
    typeof part === 'object' && 'sound' in part ? [at] : [],
  );
  const dropped = sounds ? clips.slice(0, -MOST_CLIPS) : clips;
  return speech
    .filter((_, at) => !dropped.includes(at))
    .map(markup)
    .join(' ');
}
