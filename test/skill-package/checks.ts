import { createRecogniser } from '../../simulator/recogniser';
import { packOf, phrasesIn, profileOf } from '../languages/profiles';
import { filledSamples, languageOf, type Model, type SkillPackage } from './package';
import { specCheck } from './spec';

/** Lists what certification would object to. */
type Check = (skill: SkillPackage) => string[];
type Language = ReturnType<typeof languageOf>;
type Listing = ReturnType<typeof listings>[number];

const manifestSpec = specCheck('v1.skill.Manifest.SkillManifest');
const modelSpec = specCheck('v1.skill.interactionModel.InteractionModelData');

const WAKE_WORD = /\b(alexa|amazon|echo|computer)\b/i;
const REQUIRED_INTENTS = ['Stop', 'Cancel', 'Help', 'NavigateHome'].map(
  (name) => `AMAZON.${name}Intent`,
);

function unless(isFine: unknown, problem: string): string[] {
  return isFine ? [] : [problem];
}

function repeated(items: string[]): string[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.has(item) || !seen.add(item));
}

function listings({ manifest, models }: SkillPackage) {
  return Object.entries(manifest.publishingInformation?.locales ?? {})
    .filter(([locale]) => locale in models)
    .map(([locale, listing]) => ({ ...listing, locale, model: models[locale] }));
}

function eachListing(check: (listing: Listing, skill: SkillPackage) => string[]): Check {
  return (skill) => listings(skill).flatMap((listing) => check(listing, skill));
}

function eachModel(check: (language: Language, locale: string) => string[]): Check {
  return ({ models }) =>
    Object.entries(models).flatMap(([locale, model]) => check(languageOf(model), locale));
}

function sampleProblems(sample: string, slots: string[], invocationName: string): string[] {
  const used = [...sample.matchAll(/{(\w+)}/g)].map(([, slot]) => slot);
  const isLegal = sample.split(' ').every((word) => /^(\{\w+\}|\p{L}[\p{L}'._-]*)$/u.test(word));
  return [
    ...unless(isLegal, `"${sample}" has an illegal word`),
    ...unless(
      used.every((slot) => slots.includes(slot)),
      `"${sample}" has an undeclared slot`,
    ),
    ...unless(repeated(used).length === 0, `"${sample}" repeats a slot`),
    ...unless(!WAKE_WORD.test(sample), `"${sample}" has a wake word`),
    ...unless(!sample.includes(invocationName), `"${sample}" has the invocation name`),
  ];
}

function pngSize(image: Buffer | undefined): string {
  const isPng = image?.toString('latin1', 1, 4) === 'PNG';
  return isPng ? `${image.readUInt32BE(16)}x${image.readUInt32BE(20)}` : 'not a PNG';
}

/** What a phrase asks of the skill, if it has the wake word, a launch word and the name. */
function oneShotRequest(phrase: string, model: Model, locale: string): string | undefined {
  const { launchWords, joiningWords } = profileOf(locale);
  const form = `^Alexa, (?:${launchWords}) ${languageOf(model).invocationName}(?:,? (?:(?:${joiningWords})(?: |(?<=')))?(.+))?$`;
  const match = new RegExp(form, 'iu').exec(phrase);
  return match ? (match[1] ?? '') : undefined;
}

export const CHECKS = {
  // Deployment supplies the endpoint that the specification requires of events.
  'manifest schema': ({ manifest }) =>
    manifestSpec({
      ...manifest,
      events: { endpoint: { uri: 'arn:aws:lambda' }, ...manifest.events },
    }),

  'model schema': ({ models }) => Object.values(models).flatMap(modelSpec),

  'manifest completeness': ({ manifest: { publishingInformation, privacyAndCompliance } }) => [
    ...(['category', 'testingInstructions'] as const).flatMap((key) =>
      unless(publishingInformation?.[key], `no ${key}`),
    ),
    ...(
      [
        'allowsPurchases',
        'usesPersonalInfo',
        'isChildDirected',
        'isExportCompliant',
        'containsAds',
      ] as const
    ).flatMap((key) => unless(privacyAndCompliance?.[key] !== undefined, `no answer to ${key}`)),
  ],

  locales: ({ manifest, models }) => {
    const listed = Object.keys(manifest.publishingInformation?.locales ?? {});
    return [
      ...listed.flatMap((locale) => unless(locale in models, `${locale} has no model`)),
      ...Object.keys(models).flatMap((locale) =>
        unless(listed.includes(locale), `${locale} is not listed`),
      ),
    ];
  },

  'invocation name': eachModel(({ invocationName: name }, locale) => {
    const { launchWords, reservedWords, smallWords } = profileOf(locale);
    const holds = (words: string) => new RegExp(`(^| )(${words})( |$)`).test(name);
    return [
      ...unless(
        /^\p{Ll}[\p{Ll}'.]*( [\p{Ll}'.]+)+$/u.test(name),
        'not two or more lower-case words',
      ),
      ...unless(
        !holds(`${launchWords}|${reservedWords}`) && !WAKE_WORD.test(name),
        'has a reserved word',
      ),
      ...unless(
        name.split(' ').length > 2 || !holds(smallWords),
        'has an article or a preposition',
      ),
    ];
  }),

  // Amazon's limits. The 250 and the 50,000 are as others report them, and the rest unconfirmed.
  limits: ({ models }) =>
    Object.values(models).flatMap((model) => {
      const { intents, types } = languageOf(model);
      return [
        ...unless(
          intents.length <= 250 && intents.length + types.length <= 350,
          'too many intents',
        ),
        ...unless(types.flatMap(({ values = [] }) => values).length <= 50_000, 'too many values'),
        ...unless(Buffer.byteLength(JSON.stringify(model, null, 2)) <= 1_500_000, 'over 1.5 MB'),
      ];
    }),

  profanity: eachModel(({ intents, types }, locale) => {
    const profane = new RegExp(`(?<!\\p{L})(${profileOf(locale).profanity})(?!\\p{L})`, 'giu');
    return (JSON.stringify([intents, types]).match(profane) ?? []).map((word) => `says "${word}"`);
  }),

  'unconfirmed built-ins': eachModel(({ intents }, locale) =>
    unless(
      /^(en-|fr-CA)/.test(locale) || intents.every(({ name }) => name !== 'AMAZON.MoreIntent'),
      `${locale} may have no AMAZON.MoreIntent`,
    ),
  ),

  'fallback sensitivity': ({ models }) =>
    Object.entries(models).flatMap(([locale, model]) =>
      unless(
        /^(en|de)-/.test(locale) || !model.interactionModel!.languageModel!.modelConfiguration,
        `${locale} can't set one`,
      ),
    ),

  intents: eachModel(({ intents }) => [
    ...REQUIRED_INTENTS.flatMap((name) =>
      unless(
        intents.some((intent) => intent.name === name),
        `no ${name}`,
      ),
    ),
    ...intents.flatMap(({ name = '', samples, slots }) =>
      name.startsWith('AMAZON.')
        ? unless(!slots, `${name} has slots`)
        : unless(samples?.length, `${name} has no samples`),
    ),
  ]),

  slots: eachModel(({ intents, types }) => {
    const slots = intents.flatMap((intent) => intent.slots ?? []);
    return slots.flatMap(({ name = '', type = '' }) => [
      ...unless(/^[a-z_]+$/i.test(name), `${name} is an illegal name`),
      ...unless(
        type.startsWith('AMAZON.') || types.some((each) => each.name === type),
        `${type} is undefined`,
      ),
      ...unless(
        slots.every((other) => other.name !== name || other.type === type),
        `${name} has two types`,
      ),
    ]);
  }),

  'slot values': eachModel(({ types }) =>
    types.flatMap(({ values = [] }) => {
      const words = values.flatMap(({ name }) => [name?.value ?? '', ...(name?.synonyms ?? [])]);
      return [
        ...repeated(words).map((word) => `"${word}" is listed twice`),
        ...words.flatMap((word) => unless(word.length <= 140, 'a value is over 140 characters')),
      ];
    }),
  ),

  'legal samples': eachModel(({ intents, invocationName }) =>
    intents.flatMap(({ samples = [], slots = [] }) =>
      samples.flatMap((sample) =>
        sampleProblems(
          sample,
          slots.map(({ name }) => name!),
          invocationName,
        ),
      ),
    ),
  ),

  // Slots of one type sound alike, whatever their names.
  'distinct samples': eachModel(({ intents }) =>
    repeated(
      intents.flatMap(({ samples = [], slots = [] }) =>
        samples.map((sample) =>
          sample
            .replace(/{(\w+)}/g, (_, slot) => `{${slots.find(({ name }) => name === slot)?.type}}`)
            .toLowerCase(),
        ),
      ),
    ).map((sample) => `"${sample}" appears twice`),
  ),

  icons: eachListing(({ smallIconUri = '', largeIconUri = '' }, { images }) => {
    const [small, large] = [pngSize(images[smallIconUri]), pngSize(images[largeIconUri])];
    return [
      ...unless(small === '108x108', `the small icon is ${small}`),
      ...unless(large === '512x512', `the large icon is ${large}`),
    ];
  }),

  'example phrases': eachListing(({ examplePhrases: phrases = [], model, locale }) => {
    const samples = new Set(filledSamples(model).map(({ text }) => text.toLowerCase()));
    return [
      ...unless(phrases.length === 3, 'not three phrases'),
      ...phrases.flatMap((phrase, index) => {
        const request = oneShotRequest(phrase, model, locale);
        if (request === undefined && (index === 0 || WAKE_WORD.test(phrase))) {
          return [`"${phrase}" does not invoke the skill`];
        }
        return unless(
          request === '' || samples.has((request ?? phrase).toLowerCase()),
          `"${phrase}" matches no sample`,
        );
      }),
    ];
  }),

  description: eachListing(({ summary = '', description = '', model, locale }) => {
    const { invocationName } = languageOf(model);
    const quotations = phrasesIn(description, locale);
    const { recognise } = createRecogniser(model, packOf(locale), { isFree: () => false });
    return [
      ...[summary, ...description.split(/\n+/)].flatMap((text) =>
        unless(/^[¿¡]?\p{Lu}.*[.!?]\s?["“»]?$/u.test(text), 'not in full sentences'),
      ),
      ...unless(
        !/(?<!\p{L})(apps?|applications?|aplicaci(ón|ones))(?!\p{L})/iu.test(
          `${summary} ${description}`,
        ),
        'says "app"',
      ),
      ...quotations.flatMap((phrase) => {
        const isOneShot = WAKE_WORD.test(phrase) || phrase.toLowerCase().includes(invocationName);
        const request = isOneShot ? oneShotRequest(phrase, model, locale) : phrase;
        if (request === undefined) return [`"${phrase}" does not invoke the skill`];
        const isKnown = request === '' || recognise(request).name !== 'AMAZON.FallbackIntent';
        return unless(isKnown, `"${phrase}" is not understood`);
      }),
    ];
  }),
} satisfies Record<string, Check>;
