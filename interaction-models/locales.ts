export { LOCALES } from '../lambda/languages/locales';
export type { Locale } from '../lambda/languages/locales';
