import { line } from '../../lambda/dialog/lines';
import {
  completeSettings,
  NUMERIC_SETTINGS,
  otyughsForPercent,
  settingsProblem,
} from '../../lambda/games/labyrinth/settings';
import type { NumericSetting, SettingsProblem } from '../../lambda/games/labyrinth/settings';
import type { Settings } from '../../lambda/games/labyrinth/state';
import { plainText } from '../../lambda/languages/catalogue';
import { english } from '../../lambda/languages/en';
import type { Console } from './console';

export type SettingFlags = Partial<Record<NumericSetting, string>> & { wrapping?: boolean };

export const explainProblem = (problem: SettingsProblem): string =>
  plainText(line('badSetting', problem), english.messages);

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

async function questionnaire(terminal: Console): Promise<Settings> {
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
    return problem && explainProblem(problem);
  };
  const askPercent = (what: string, usual: number): Promise<number> =>
    askNumber(`Percentage of caves with ${what}`, usual, (value) =>
      value <= 100 ? null : `The ${what} percentage must be a whole number from 0 to 100.`,
    );

  const rows = await askNumber('Rows', DEFAULT_SIDE, (rows) => faultIn({ rows }));
  const cols = await askNumber('Columns', rows, (cols) => faultIn({ rows, cols }));
  const usual = completeSettings({ rows, cols });
  const askPassages = (wrapping: boolean): Promise<number> =>
    askNumber('Interconnectivity', usual.interconnectivity, (interconnectivity) =>
      faultIn({ rows, cols, wrapping, interconnectivity }),
    );
  // Wrapping, which is asked next, allows more passages, so the answer is checked again after it.
  let interconnectivity = await askPassages(true);
  const wrapping = /^y(es)?$/i.test(await answerTo('Wrapping, Y or N [N]: '));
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
export async function askForSettings(terminal: Console): Promise<Settings | null> {
  terminal.say('Shape your dungeon. Enter takes the value in brackets.');
  try {
    return await questionnaire(terminal);
  } catch (error) {
    if (error instanceof InputEnded) return null;
    throw error;
  }
}
