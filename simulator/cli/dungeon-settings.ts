import { line } from '../../lambda/dialog/lines';
import {
  completeSettings,
  NUMERIC_SETTINGS,
  otyughsForPercent,
  settingsProblem,
} from '../../lambda/games/labyrinth/settings';
import type { NumericSetting, SettingsProblem } from '../../lambda/games/labyrinth/settings';
import type { Settings } from '../../lambda/games/labyrinth/state';
import { loadLanguage } from '../../lambda/languages';
import { plainText } from '../../lambda/languages/catalogue';
import type { Catalogues } from '../../lambda/languages/catalogue';
import { english } from '../../lambda/languages/en';
import type { Locale } from '../../lambda/languages/locales';
import type { TerminalWords } from '../languages/terminal-words';
import { fold } from '../recogniser/words';
import type { Console } from './console';
import { terminalWords } from './words';

export type SettingFlags = Partial<Record<NumericSetting, string>> & { wrapping?: boolean };

export const explainProblem = (problem: SettingsProblem, messages = english.messages): string =>
  plainText(line('labyrinth.badSetting', problem), messages);

/** NaN for anything but digits, which every range then refuses. */
function numberIn(text: string): number {
  return /^\s*\d+\s*%?\s*$/.test(text) ? Number.parseInt(text, 10) : NaN;
}

/** Null if no setting was given. Throws, naming the flag, if no dungeon can meet them. */
export function settingsFromFlags(flags: SettingFlags): Settings | null {
  const named = NUMERIC_SETTINGS.filter((setting) => flags[setting] !== undefined);
  if (named.length === 0 && !flags.wrapping) return null;
  const given = Object.fromEntries(named.map((name) => [name, numberIn(flags[name] ?? '')]));
  const settings = completeSettings({ ...given, wrapping: flags.wrapping ?? false });
  const problem = settingsProblem(settings);
  if (problem === null) return settings;
  // Rows follow the columns unless given, so the fault is then the columns'.
  const setting =
    problem.setting === 'rows' && !flags.rows && flags.cols ? 'cols' : problem.setting;
  const value = flags[setting] ?? `${problem.given} (the default)`;
  throw new Error(`--${setting} ${value}: ${explainProblem({ ...problem, setting })}`);
}

export function slotsFor(settings: Settings): Record<string, string> {
  const numbers = NUMERIC_SETTINGS.map((name): [string, string] => [name, `${settings[name]}`]);
  return { ...Object.fromEntries(numbers), wrapping: settings.wrapping ? 'on' : 'off' };
}

class InputEnded extends Error {}

const DEFAULT_SIDE = 6;
const DEFAULT_MONSTERS = 10;

async function questionnaire(
  terminal: Console,
  words: TerminalWords,
  messages: Catalogues,
): Promise<Settings> {
  const answerTo = async (question: string): Promise<string> => {
    const answer = await terminal.ask(question);
    if (answer === null) throw new InputEnded();
    return answer;
  };
  const askNumber = async (
    question: string,
    usual: number,
    faultIn: (value: number) => string | null,
  ): Promise<number> => {
    for (;;) {
      const answer = await answerTo(`${question} [${usual}]: `);
      const value = answer === '' ? usual : numberIn(answer);
      const fault = faultIn(value);
      if (fault === null) return value;
      terminal.say(fault);
    }
  };
  const faultIn = (given: Partial<Settings>): string | null => {
    const problem = settingsProblem(completeSettings(given));
    return problem && explainProblem(problem, messages);
  };
  const askPercent = (what: keyof TerminalWords['percentages'], usual: number): Promise<number> =>
    askNumber(words.percentages[what].ask, usual, (value) =>
      value <= 100 ? null : words.percentages[what].outOfRange,
    );

  const rows = await askNumber(words.rows, DEFAULT_SIDE, (rows) => faultIn({ rows }));
  const cols = await askNumber(words.columns, rows, (cols) => faultIn({ rows, cols }));
  const usual = completeSettings({ rows, cols });
  const askPassages = (wrapping: boolean): Promise<number> =>
    askNumber(words.interconnectivity, usual.interconnectivity, (interconnectivity) =>
      faultIn({ rows, cols, wrapping, interconnectivity }),
    );
  // Wrapping, which is asked next, allows more passages, so the answer is checked again after it.
  let interconnectivity = await askPassages(true);
  const wrapping = words.yes.includes(fold(await answerTo(`${words.wrapping}: `)));
  const tooMany = faultIn({ rows, cols, wrapping, interconnectivity });
  if (tooMany !== null) {
    terminal.say(tooMany);
    interconnectivity = await askPassages(wrapping);
  }
  const treasure = await askPercent('treasure', usual.treasure);
  const monsters = await askPercent('monsters', DEFAULT_MONSTERS);
  const arrows = await askPercent('weapons', treasure);
  const settings = completeSettings({ rows, cols, interconnectivity, wrapping, treasure, arrows });
  return { ...settings, otyughs: otyughsForPercent(settings, monsters) };
}

/** Null if the player leaves part-way. */
export async function askForSettings(terminal: Console, locale: Locale): Promise<Settings | null> {
  const words = terminalWords(locale);
  const { messages } = await loadLanguage(locale);
  terminal.say(words.shapeYourDungeon);
  try {
    return await questionnaire(terminal, words, messages);
  } catch (error) {
    if (error instanceof InputEnded) return null;
    throw error;
  }
}
