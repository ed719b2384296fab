import { viewOf } from '../../lambda/dialog/view';
import type { Locale } from '../../lambda/languages/locales';
import { MAP_SYMBOLS, textMap, WRAP_SYMBOLS } from '../../lambda/screen/text-map';
import { parseSession } from '../../lambda/storage/session';
import type { Exchange } from '../device';
import type { TerminalWords } from '../languages/terminal-words';
import { terminalWords } from './words';

function legendOf(drawing: string, { legend, wrapsRound }: TerminalWords): string {
  const entries = (Object.keys(legend) as (keyof typeof legend)[])
    .filter((name) => drawing.includes(MAP_SYMBOLS[name]))
    .map((name) => `${MAP_SYMBOLS[name]} ${legend[name]}`);
  const wraps = Object.values(WRAP_SYMBOLS).filter((symbol) => drawing.includes(symbol));
  return [...entries, ...(wraps.length > 0 ? [`${wraps.join('')} ${wrapsRound}`] : [])].join(', ');
}

/**
 * The labyrinth's card gives its map in words, as the Alexa app's letters vary in width. A
 * terminal's columns line up, so it draws the map instead. Null for any other reply.
 */
export function drawnMap({ request, response }: Exchange): string | null {
  const { card } = response.response;
  if (card?.type !== 'Simple') return null;
  const session = parseSession(response.sessionAttributes);
  const view = typeof session === 'string' ? null : viewOf(session.state);
  if (view?.game !== 'labyrinth') return null;
  const drawing = textMap(view.known, view.revealed);
  return `${drawing}\n\n${legendOf(drawing, terminalWords(request.request.locale as Locale))}`;
}
