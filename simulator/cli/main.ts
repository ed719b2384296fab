import { Command, InvalidArgumentError, Option } from 'commander';
import { LOCALES } from '../../interaction-models/locales';
import type { Locale } from '../../interaction-models/locales';
import { HUNTERS } from '../../lambda/dialog/state';
import { MAX_SEED } from '../../lambda/games/random';
import { version } from '../../package.json';
import { openContest, openExpedition, openLabyrinth, openSkill, openWeb } from './commands';
import { printable } from './console';

const DEFAULT_PORT = 1973;
const LONGEST_ERROR = 300;

function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };
}

function knownLocale(text: string): Locale {
  const wanted = text.toLowerCase().replace('_', '-');
  const locale = LOCALES.find((each) => each.toLowerCase() === wanted);
  if (locale) return locale;
  throw new InvalidArgumentError(`It must be one of ${LOCALES.join(', ')}.`);
}

function complain(message: string): void {
  console.error(printable(message.trim()).slice(0, LONGEST_ERROR));
}

const program = new Command('wumpus')
  .description('Hunt the Wumpus, through a local Alexa. Type what you would say, or "help".')
  .version(version)
  .option('--seed <n>', 'play a repeatable game, leaving the save alone', wholeNumberUpTo(MAX_SEED))
  .option('--locale <locale>', `one of ${LOCALES.join(', ')}`, knownLocale, 'en-US')
  .addOption(new Option('--hunter <id>', 'play as that hunter').choices(HUNTERS))
  .option('--no-save', "don't read or write the save file")
  .option('--json', "print only each turn's utterance, request and response, one turn a line")
  .showSuggestionAfterError(false)
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: complain })
  .action(() => openSkill(program.opts()));

const expedition: Command = program
  .command('expedition')
  .description('start the expedition, or go back to it')
  .action(() => openExpedition(expedition.optsWithGlobals()));

const contest: Command = program
  .command('contest')
  .description('start a contest for two to four, or go back to it')
  .action(() => openContest(contest.optsWithGlobals()));

const labyrinth: Command = program
  .command('labyrinth')
  .description('play Eternal Labyrinth; at a terminal with no settings given, it asks for them')
  .option('--rows <n>', 'rows, from 4 to 30')
  .option('--cols <n>', 'columns, from 4 to 30')
  .option('--interconnectivity <n>', 'passages beyond those that join everything up')
  .option('--wrapping', 'let passages cross the edges')
  .option('--otyughs <n>', 'how many Otyughs, at least 1')
  .option('--pits <n>', 'how many pits')
  .option('--thieves <n>', 'how many thieves')
  .option('--beholders <n>', 'how many Beholders')
  .option('--treasure <percent>', 'the share of caves with treasure')
  .option('--arrows <percent>', "the share of locations with arrows (default: the treasure's)")
  .option('--export', 'print the dungeon as JSON, and exit')
  .action(() => openLabyrinth(labyrinth.optsWithGlobals()));

const web: Command = program
  .command('web')
  .description('play in the browser, from a server on 127.0.0.1')
  .option('--port <n>', 'the port, or 0 for any free one', wholeNumberUpTo(65_535), DEFAULT_PORT)
  .action(() => openWeb(web.optsWithGlobals(), program.getOptionValueSource('locale') === 'cli'));

// A reader such as `head` may leave before the game does.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  complain(`error: the output can't be written. ${error.message}`);
  process.exit(1);
});

program.parseAsync().catch((error: unknown) => {
  complain(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
