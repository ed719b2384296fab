import type { Locale } from '../../lambda/languages/locales';
import type { PageLanguage } from '../words';
import type { Transport } from '../protocol';

export type StorageTrouble = 'storageFull' | 'storageBlocked' | 'storageSilent';

/** A save that the browser keeps. Its methods throw if the storage can't be used. */
export interface BrowserSave {
  /** What went wrong the last time that the storage was used. */
  trouble(): StorageTrouble | null;
  /** The text of a save file, or null if nothing is saved. */
  export(): Promise<string | null>;
  /** Checks a file, and changes nothing until `replace` is called. */
  import(
    file: File,
    language: PageLanguage,
  ): Promise<{ readonly problem: string } | { readonly replace: () => Promise<void> }>;
}

/** All that differs between `wumpus web` and the static site. */
export interface Host {
  readonly transport: Transport;
  readonly save?: BrowserSave;
  /** Called with the first locale, and with each that the player switches to. */
  readonly onLocale?: (locale: Locale) => void;
}
