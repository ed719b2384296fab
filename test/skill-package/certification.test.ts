import { CHECKS } from './checks';
import { languageOf, loadPackage, type SkillPackage } from './package';

type Plant = (skill: SkillPackage) => unknown;
type Fault = [check: keyof typeof CHECKS, problem: string, plant: Plant];

const LOCALE = 'en-GB';
const listing = ({ manifest }: SkillPackage) => manifest.publishingInformation!.locales![LOCALE];
const language = ({ models }: SkillPackage) => models[LOCALE].interactionModel!.languageModel!;
const intent = (skill: SkillPackage, name = 'MoveIntent') =>
  language(skill).intents!.find((each) => each.name === name)!;

const setListing =
  (fields: object): Plant =>
  (skill) =>
    Object.assign(listing(skill), fields);
const setLanguage =
  (fields: object): Plant =>
  (skill) =>
    Object.assign(language(skill), fields);
const setInterface =
  (fields: object): Plant =>
  ({ manifest }) =>
    Object.assign(manifest.apis!.custom!.interfaces![0], fields);
const setExample =
  (index: number, phrase: string): Plant =>
  (skill) =>
    listing(skill).examplePhrases!.splice(index, 1, phrase);
const addSample =
  (sample: string): Plant =>
  (skill) =>
    intent(skill).samples!.push(sample);
const addSlot =
  (name: string, type: string): Plant =>
  (skill) =>
    intent(skill).slots!.push({ name, type });
const addSynonym =
  (synonym: string): Plant =>
  (skill) =>
    language(skill).types![0].values![0].name!.synonyms.push(synonym);

const FAULTS: Fault[] = [
  ['manifest schema', 'more than 160 characters', setListing({ summary: 'x'.repeat(161) })],
  ['manifest schema', 'additional properties', setListing({ sumary: 'A game.' })],
  ['manifest schema', 'type must be equal to one of', setInterface({ type: 'SCREEN' })],
  [
    'manifest schema',
    'shape must be equal to one of',
    setInterface({ supportedViewports: [{ mode: 'HUB', shape: 'OVAL' }] }),
  ],
  [
    'manifest schema',
    'eventName must be equal to one of',
    ({ manifest }) => Object.assign(manifest.events!.subscriptions![0], { eventName: 'GONE' }),
  ],
  [
    'model schema',
    "required property 'invocationName'",
    setLanguage({ invocationName: undefined }),
  ],
  [
    'model schema',
    'level must be equal to one of',
    setLanguage({ modelConfiguration: { fallbackIntentSensitivity: { level: 'MAX' } } }),
  ],
  [
    'manifest completeness',
    'no category',
    ({ manifest }) => delete manifest.publishingInformation!.category,
  ],
  [
    'manifest completeness',
    'no answer to containsAds',
    ({ manifest }) => delete manifest.privacyAndCompliance!.containsAds,
  ],
  ['locales', 'en-GB has no model', ({ models }) => delete models[LOCALE]],
  ['locales', 'it-IT is not listed', ({ models }) => (models['it-IT'] = models[LOCALE])],
  ['invocation name', 'lower-case words', setLanguage({ invocationName: 'wumpus' })],
  ['invocation name', 'reserved word', setLanguage({ invocationName: 'ask the wumpus' })],
  ['invocation name', 'an article', setLanguage({ invocationName: 'the wumpus' })],
  [
    'intents',
    'no AMAZON.StopIntent',
    (skill) => (intent(skill, 'AMAZON.StopIntent').name = 'Stop'),
  ],
  [
    'intents',
    'has slots',
    (skill) => (intent(skill, 'AMAZON.YesIntent').slots = intent(skill).slots),
  ],
  ['intents', 'has no samples', (skill) => (intent(skill).samples = [])],
  ['slots', 'illegal name', addSlot('cave2', 'AMAZON.NUMBER')],
  ['slots', 'COLOUR is undefined', addSlot('colour', 'COLOUR')],
  ['slots', 'two types', addSlot('topic', 'AMAZON.NUMBER')],
  ['slot values', 'listed twice', addSynonym('bats')],
  ['slot values', 'over 140', addSynonym('x'.repeat(141))],
  ['legal samples', 'illegal word', addSample('go to 5')],
  ['legal samples', 'illegal word', addSample('well, go')],
  ['legal samples', 'illegal word', addSample("take {cave}'s tunnel")],
  ['legal samples', 'undeclared slot', addSample('go to {Cave}')],
  ['legal samples', 'repeats a slot', addSample('{cave} or {cave}')],
  ['legal samples', 'wake word', addSample('alexa move')],
  ['legal samples', 'invocation name', addSample('go hunt the wumpus')],
  ['distinct samples', 'appears twice', addSample('where am i')],
  ['distinct samples', 'appears twice', addSample('shoot {cave}')],
  [
    'icons',
    'small icon is 512x512',
    (skill) => (listing(skill).smallIconUri = listing(skill).largeIconUri),
  ],
  ['icons', 'large icon is not a PNG', setListing({ largeIconUri: 'file://missing.png' })],
  ['limits', 'too many intents', setLanguage({ intents: Array(251).fill({ name: 'Spare' }) })],
  ['limits', 'over 1.5 MB', addSample('on '.repeat(500_000))],
  ['profanity', 'says "damn"', addSample('damn it')],
  ['unconfirmed built-ins', 'may have no', ({ models }) => (models['fr-FR'] = models[LOCALE])],
  ['fallback sensitivity', "can't set one", ({ models }) => (models['fr-FR'] = models[LOCALE])],
  ['example phrases', 'not three', (skill) => listing(skill).examplePhrases!.pop()],
  ['example phrases', 'does not invoke', setExample(0, 'how to play')],
  ['example phrases', 'does not invoke', setExample(0, 'Alexa, hunt the wumpus')],
  ['example phrases', 'does not invoke', setExample(1, 'Alexa, start over')],
  ['example phrases', 'matches no sample', setExample(2, 'Alexa, ask hunt the wumpus to dance')],
  ['description', 'full sentences', setListing({ description: 'caves, bats, pits' })],
  ['description', 'says "app"', setListing({ summary: 'This app is a game.' })],
  ['description', 'does not invoke', setListing({ description: 'Say "open hunt the wumpus".' })],
  ['description', 'not understood', setListing({ description: 'Say "dig a hole" to hide.' })],
];

describe('the skill package', () => {
  const skill = loadPackage();

  it.each(Object.entries(CHECKS))('passes the check of its %s', (_, check) => {
    expect(check(skill)).toEqual([]);
  });

  it('has the name by which players open it', () => {
    for (const [locale, { name }] of Object.entries(
      skill.manifest.publishingInformation!.locales!,
    )) {
      // A hyphen isn't heard, and an invocation name may not hold one.
      expect(name.toLowerCase().replaceAll('-', ' ')).toBe(
        languageOf(skill.models[locale]).invocationName,
      );
    }
  });
});

describe('a planted fault', () => {
  it.each(FAULTS)('fails the check of the %s: %s', (check, problem, plant) => {
    const skill = loadPackage([LOCALE]);
    skill.manifest.publishingInformation!.locales = { [LOCALE]: listing(skill) };
    plant(skill);
    expect(CHECKS[check](skill)).toContainEqual(expect.stringContaining(problem));
  });

  it('exists for every check', () => {
    expect(new Set(FAULTS.map(([check]) => check))).toEqual(new Set(Object.keys(CHECKS)));
  });
});
