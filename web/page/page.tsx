import { render } from 'preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { loadPageLanguage } from '../words';
import type { PageLanguage } from '../words';
import { sharePalette } from './art';
import { connect, CONNECTING } from './connection';
import { Game } from './game';
import type { Host } from './host';
import { LanguageContext } from './language';
import { wantedLocale } from './locale';

function Page({ host }: { readonly host: Host }): VNode | null {
  const [status, setStatus] = useState(CONNECTING);
  const [language, setLanguage] = useState<PageLanguage | null>(null);
  const connection = useMemo(() => connect(host.transport, setStatus), [host]);
  const { snapshot, gone } = status;
  const locale = snapshot?.locale ?? (gone ? wantedLocale() : null);

  useEffect(() => {
    if (locale === null) return;
    document.documentElement.lang = locale;
    void loadPageLanguage(locale).then(setLanguage);
    host.onLocale?.(locale);
  }, [locale]);

  useEffect(() => {
    const catchUp = (): void => void connection.catchUp();
    window.addEventListener('focus', catchUp);
    return () => window.removeEventListener('focus', catchUp);
  }, [connection]);

  // On the static site, a failure to start is explained in the waiting notice.
  const hasStarted = language !== null && (snapshot !== null || host.save === undefined);
  useLayoutEffect(() => {
    if (hasStarted) document.getElementById('starting')?.remove();
  }, [hasStarted]);

  if (!hasStarted) return null;
  if (snapshot === null) return <p role="alert">{language.page.troubles.serverGone}</p>;
  return (
    <LanguageContext.Provider value={language}>
      <Game host={host} connection={connection} status={status} snapshot={snapshot} />
    </LanguageContext.Provider>
  );
}

export function showPage(host: Host): void {
  sharePalette(document.documentElement);
  render(<Page host={host} />, document.body.appendChild(document.createElement('div')));
}
