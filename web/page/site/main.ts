// The static site: the same page, with the skill running inside it.
import { computerTimeZone } from '../../../lambda/alexa/calendar';
import { logAsJson } from '../../../lambda/alexa/log';
import { LANGUAGE_OF } from '../../../lambda/languages/locales';
import type { Locale } from '../../../lambda/languages/locales';
import { createHandler } from '../../../lambda/skill';
import { createDevice } from '../../../simulator/device';
import { buttonInput } from '../../button-input';
import { createConversation } from '../../conversation';
import { wantedLocale } from '../locale';
import { showPage } from '../page';
import { browserSave } from './browser-save';
import { createBrowserStore } from './browser-store';
import { isWaitingForFiles, withFilesFetched } from './later';

// One host may serve several copies, each in its own folder and perhaps of its own version.
const store = createBrowserStore(`wumpus ${new URL('.', location.href).pathname}`);
const skill = createHandler({
  store,
  newSeed: () => Math.floor(Math.random() * 2 ** 32),
  timeZone: computerTimeZone,
  log: (entry) => void (isWaitingForFiles() || logAsJson(entry)),
});
const handler = withFilesFetched(skill);

/** Only a secure origin has service workers. Elsewhere the game plays, but loads only online. */
function keepOffline(locale: Locale): void {
  if (!('serviceWorker' in navigator)) return;
  const worker = `service-worker.js?language=${LANGUAGE_OF[locale]}`;
  navigator.serviceWorker.register(worker).catch(console.warn);
}

const device = createDevice({ handler, ...(await buttonInput(wantedLocale())) });
const conversation = createConversation({ device, store });

showPage({
  transport: {
    ...conversation,
    look: withFilesFetched(conversation.look.bind(conversation)),
    play: withFilesFetched(conversation.play.bind(conversation)),
  },
  save: browserSave(store),
  onLocale: keepOffline,
});
