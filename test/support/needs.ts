import { misspelt } from '../languages/hunspell';
import { LANGUAGES, profileOf } from '../languages/profiles';
import { findChromium } from './chromium';
import { findNode } from './runtimes';

/** Programs that some tests need. Setting `variable` makes those tests fail rather than be left out. */
const NEEDS = [
  {
    ending: 'browser',
    variable: 'REQUIRE_CHROMIUM',
    isThere: () => findChromium() !== null,
    note: `the browser page and the Echo Show screens, as Chromium was not found. Install Chromium or
Chrome (apt install chromium, brew install --cask chromium), or set CHROMIUM_PATH to the program.`,
  },
  {
    ending: 'runtime',
    variable: 'REQUIRE_RUNTIMES',
    isThere: () => findNode(16) !== null && findNode(24) !== null,
    note: `the built skill on Node 16 and Node 24, as they were not found. .ci/run fetches both, or set
NODE_16 and NODE_24 to the programs.`,
  },
  {
    ending: 'hunspell',
    variable: 'REQUIRE_HUNSPELL',
    isThere: () => LANGUAGES.every(([, locale]) => misspelt('', profileOf(locale).dictionary)),
    note: `spelling, as hunspell or a dictionary was not found. .ci/run names the Debian packages.`,
  },
];

export const unmetNeeds = () =>
  NEEDS.filter(({ variable, isThere }) => !process.env[variable] && !isThere());
