import { line } from '../../lambda/dialog/lines';
import { viewOf } from '../../lambda/dialog/view';
import { loadLanguage } from '../../lambda/languages';
import { plainText } from '../../lambda/languages/catalogue';
import { parseSession } from '../../lambda/storage/session';
import type { Exchange } from '../device';

/**
 * The labyrinth's card gives its map in words, as the Alexa app's letters vary in width. A
 * terminal's columns line up, so it draws the map instead. Null for any other reply.
 */
export async function drawnMap({ request, response }: Exchange): Promise<string | null> {
  const { card } = response.response;
  if (card?.type !== 'Simple') return null;
  const session = parseSession(response.sessionAttributes);
  const view = typeof session === 'string' ? null : viewOf(session.state);
  if (view?.game !== 'labyrinth') return null;
  const { messages } = await loadLanguage(request.request.locale);
  return plainText(line('drawnMap', view.known, view.revealed), messages);
}
