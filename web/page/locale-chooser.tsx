import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isLocale, LOCALES } from '../../lambda/languages/locales';
import type { Locale } from '../../lambda/languages/locales';
import type { Control } from './controls/control';
import { useLanguage } from './language';
import { nameOfLocale } from './locale';

interface Props {
  readonly locale: Locale;
  readonly choose: (control: Control) => void;
}

/** It waits for its button, as the arrow keys change a closed list at every step. */
export function LocaleChooser({ locale: present, choose }: Props): VNode {
  const { menu } = useLanguage().page;
  const [locale, setLocale] = useState(present);
  const name = nameOfLocale(locale);
  return (
    <div class="locale-chooser">
      <label for="locale">{menu.language}</label>
      <select
        id="locale"
        value={locale}
        onChange={({ currentTarget: { value } }) => isLocale(value) && setLocale(value)}
      >
        {LOCALES.map((each) => (
          <option key={each} value={each} lang={each}>
            {nameOfLocale(each)}
          </option>
        ))}
      </select>
      <button
        onClick={() => choose({ name, effect: { kind: 'switch-locale', text: name, locale } })}
      >
        {menu.switchLanguage}
      </button>
    </div>
  );
}
