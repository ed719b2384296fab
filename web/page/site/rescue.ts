// The build puts this in index.html itself, so that it runs when no other file can be had.
import { RESCUE_WORDS } from '../../words/rescue';
import { LANGUAGE_OF } from '../../../lambda/languages/locales';
import { wantedLocale } from '../locale';

const PATIENCE_MS = 10_000;

/** Forgets the offline copy of the site. The save is in IndexedDB, which is left alone. */
async function fetchAfresh(): Promise<void> {
  const scope = new URL('.', location.href).href;
  const worker = await navigator.serviceWorker.getRegistration();
  if (worker?.scope === scope) await worker.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(`wumpus ${scope} `));
  await Promise.all(ours.map((name) => caches.delete(name)));
}

/** The page removes the waiting notice once it has started. */
function explain(cause: 'missing' | 'broken' | 'slow', detail = ''): void {
  const notice = document.getElementById('starting');
  if (!notice || notice.querySelector('button')) return;
  const locale = wantedLocale();
  const words = RESCUE_WORDS[LANGUAGE_OF[locale]];
  const add = (tag: string, properties: object): void =>
    notice.append(Object.assign(document.createElement(tag), { lang: locale }, properties));
  add('p', { role: 'alert', textContent: `${words[cause]} ${words.saveIsKept}` });
  add('p', { textContent: detail });
  add('button', {
    textContent: words.again,
    onclick: () => void Promise.allSettled([fetchAfresh()]).then(() => location.reload()),
  });
}

addEventListener(
  'error',
  ({ target, message }) =>
    target instanceof HTMLScriptElement
      ? explain('missing')
      : message && explain('broken', message),
  { capture: true },
);
addEventListener('unhandledrejection', ({ reason }) => explain('broken', String(reason)));
setTimeout(() => explain('slow'), PATIENCE_MS);
