import { Command, Option } from 'commander';
import type { Locale } from '../lambda/languages/locales';
import { checkConversations } from './check-live/conversations';
import { checkRecogniser } from './check-live/recogniser';
import { asText, failedRow, Failure, print, printDetails, printRow } from './check-live/report';
import type { Row } from './check-live/report';
import { awaitModel, findSkill } from './check-live/skill';
import type { Skill } from './check-live/skill';
import { checkValidation } from './check-live/validation';
import { chooseProfile } from './deploy/ask-cli';
import { parseLocales } from './deploy/locales';

const PARTS = ['conversations', 'recogniser', 'validation'] as const;
type Part = (typeof PARTS)[number];

interface Flags {
  readonly locales?: string[];
  readonly part?: Part[];
  readonly skillId?: string;
  readonly profile?: string;
}

async function* rowsOf(skill: Skill, locale: Locale, parts: readonly Part[]): AsyncGenerator<Row> {
  try {
    await awaitModel(skill, locale);
  } catch (fault) {
    yield failedRow(locale, 'model', fault);
    return;
  }
  for (const part of parts) {
    try {
      if (part === 'conversations') yield* checkConversations(skill, locale);
      else yield await (part === 'recogniser' ? checkRecogniser : checkValidation)(skill, locale);
    } catch (fault) {
      yield failedRow(locale, part, fault);
    }
  }
}

async function check(flags: Flags): Promise<void> {
  const wanted = flags.locales && parseLocales(flags.locales.join());
  const parts = PARTS.filter((part) => flags.part?.includes(part) ?? true);
  const skill = await findSkill(chooseProfile(flags.profile), flags.skillId);
  const locales = wanted ?? skill.locales;
  if (locales.length === 0 || locales.some((locale) => !skill.locales.includes(locale))) {
    throw new Error(
      `Of this game's locales, the skill is deployed in ${skill.locales.join(', ') || 'none'}.`,
    );
  }
  print(`Checks:  ${parts.join(', ')}, in ${locales.join(', ')}. Nothing is submitted or erased.`);
  print('');
  const rows: Row[] = [];
  try {
    for (const locale of locales) {
      for await (const row of rowsOf(skill, locale, parts)) {
        rows.push(row);
        printRow(row);
      }
    }
  } finally {
    printDetails(rows);
  }
  const failures = rows.filter(({ failed }) => failed).length;
  const skips = rows.filter(({ skipped }) => skipped).length;
  print('');
  print(`${rows.length - failures - skips} passed, ${skips} skipped, ${failures} failed.`);
  if (failures > 0) process.exitCode = 1;
}

new Command('npm run check:live --')
  .description("Tests the deployed skill with Amazon's own tools. See docs/going-live.md.")
  .option('--locale, --locales <locales...>', 'only these, such as en-US')
  .addOption(new Option('--part <parts...>', 'only these').choices(PARTS))
  .option(
    '--skill-id <id>',
    'the skill, if it is neither the one deployed from here nor the only Wumpus',
  )
  .option('-p, --profile <name>', "ask-cli's profile")
  .action(check)
  .parseAsync()
  .catch((fault: Error) => {
    console.error(asText(`${fault.message} ${fault instanceof Failure ? fault.advice : ''}`));
    process.exitCode = 1;
  });
