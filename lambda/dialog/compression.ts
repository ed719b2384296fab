// The browser's build, because Node's would load worker threads that aren't used.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate/browser';

/** More than any state takes. Whatever would inflate past it is cut short. */
const MOST_BYTES = 32_768;
const AS_BYTES = true;

export const compressed = (text: string): string =>
  btoa(strFromU8(deflateSync(strToU8(text)), AS_BYTES));

export const expanded = (base64: string): string =>
  strFromU8(inflateSync(strToU8(atob(base64), AS_BYTES), { out: new Uint8Array(MOST_BYTES) }));
