import type { Device, Exchange } from '../device';
import { readable } from '../readable';
import { printable } from './console';
import type { Console } from './console';
import { drawnMap } from './dungeon-map';

function showJson(exchange: Exchange): void {
  // JSON leaves these control characters as they are, and a terminal would obey them.
  const escaped = (char: string): string => `\\u00${char.charCodeAt(0).toString(16)}`;
  console.log(JSON.stringify(exchange).replace(/[\u007f-\u009f]/g, escaped));
}

function showText(terminal: Console, exchange: Exchange): void {
  const { response } = exchange.response;
  if (response.card?.type === 'Simple') {
    const lines = (drawnMap(exchange) ?? response.card.content ?? '').split('\n').map(printable);
    console.log(`\n${lines.join('\n')}\n`);
  }
  terminal.say(readable(response.outputSpeech));
}

/** A line per utterance, from the opening exchange until the session or the input ends. */
export async function play(
  device: Device,
  opening: Exchange,
  terminal: Console,
  json: boolean,
): Promise<void> {
  let last = opening;
  for (;;) {
    if (json) showJson(last);
    else showText(terminal, last);
    const { shouldEndSession, reprompt } = last.response.response;
    if (shouldEndSession !== false) return;
    let utterance: string | null;
    while ((utterance = await terminal.ask('> ')) === '') {
      if (!json) terminal.say(readable(reprompt?.outputSpeech));
    }
    if (utterance === null) break;
    last = await device.type(utterance);
  }
  await device.hangUp('USER_INITIATED');
}
