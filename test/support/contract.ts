import { isDeepStrictEqual } from 'node:util';
import { check } from 'ssml-check-core';
import { isLocale } from '../../lambda/languages/locales';
import { readable } from '../../simulator/readable';
import { codeOf, phrasesIn, profileOf } from '../languages/profiles';
import { heardAs, wordingFaults } from '../languages/wording';
import { meaningOf } from './suggested-phrases';

/** Kept apart from the skill's own list, so that a typing error there can't pass here. */
const LIBRARY_SOUNDS = [
  'animals/amzn_sfx_bear_groan_roar_01',
  'animals/amzn_sfx_bear_roar_small_01',
  'cloth_leather_paper/money_coins/money_coins_05',
  'foley/amzn_sfx_wings_flap_fast_01',
  'footsteps/concrete/concrete_08',
  'monsters/giant_monster/giant_monster_01',
  'monsters/pigmy_bats/pigmy_bats_03',
  'musical/amzn_sfx_trumpet_bugle_01',
  'nature/amzn_sfx_wind_whistling_desert_01',
  'rocks/falls/falls_01',
  'sports/arrows_bows/arrows_bows_03',
  'ui/gameshow/amzn_ui_sfx_gameshow_negative_response_02',
  'water/dripping/dripping_01',
  'foley/amzn_sfx_clock_ticking_01',
  'musical/amzn_sfx_piano_note_1x_01',
  'animals/amzn_sfx_rooster_crow_01',
  'animals/amzn_sfx_sheep_baa_01',
  'transportation/amzn_sfx_bicycle_bell_ring_01',
  'animals/amzn_sfx_dog_med_bark_2x_01',
  'musical/amzn_sfx_drum_comedy_02',
  'animals/amzn_sfx_horse_neigh_01',
  'animals/amzn_sfx_turkey_gobbling_01',
  'animals/amzn_sfx_cat_purr_meow_01',
  'foley/amzn_sfx_silverware_clank_01',
].map((path) => `soundbank://soundlibrary/${path}`);

const SPOKEN_TO = ['LaunchRequest', 'IntentRequest', 'Alexa.Presentation.APL.UserEvent'];

/** English phrases are held to a table. A full run holds each translation's to the English. */
function isHeardAsPromised(phrase, locale) {
  const heard = heardAs(phrase, locale);
  if (codeOf(locale) !== 'en') return heard.name !== 'AMAZON.FallbackIntent';
  return isDeepStrictEqual(heard, meaningOf(phrase));
}

/** The seconds in each run of breaks with no word or sound between them. */
const silencesIn = (ssml) =>
  (ssml.match(/(<break[^>]*>\s*)+/g) ?? []).map((run) =>
    [...run.matchAll(/time="([\d.]+)(m?)s"/g)].reduce(
      (sum, [, amount, milli]) => sum + amount / (milli ? 1000 : 1),
      0,
    ),
  );

const soundSpeech = new Set();

async function speechFaults(speech, locale) {
  const { type, ssml } = speech;
  if (type !== 'SSML') return ['speech is not SSML'];
  if (soundSpeech.has(ssml)) return [];
  const text = readable(speech);
  const invalid = (await check(ssml, { platform: 'amazon' })) ?? [];
  const faults = [
    ...invalid.map((fault) => `invalid SSML: ${JSON.stringify(fault)}`),
    ...[...ssml.matchAll(/src="([^"]*)"/g)]
      .filter(([, address]) => !LIBRARY_SOUNDS.includes(address))
      .map(([, address]) => `unknown sound ${address}`),
    ...phrasesIn(text, locale)
      .filter((phrase) => !isHeardAsPromised(phrase, locale))
      .map((phrase) => `"${phrase}" is not heard as promised`),
    silencesIn(ssml).some((seconds) => seconds > 10) && 'more than ten seconds of breaks in a row',
    /\d[,.:;?!] +\d/.test(ssml) && 'numbers with no pause between them',
    ssml.length >= 8000 && 'speech of 8,000 characters or more',
    ...wordingFaults(text, locale),
    profileOf(locale).misreadNumber.test(text) && 'a number that could be misread',
  ].filter(Boolean);
  if (faults.length === 0) soundSpeech.add(ssml);
  return faults;
}

/** The words on a card, and on a screen's texts and buttons. A drawn map is no sentence. */
function shownIn({ card, directives = [] }) {
  const pieces = directives.flatMap(({ datasources }) => datasources?.map?.pieces ?? []);
  const labels = pieces.map((piece) => ({ [-1]: piece[5], [-2]: piece.at(-1) })[piece[0]]);
  return [card?.title, card?.content?.replace(/ [,.?]/g, ''), ...labels].filter(
    (text) => typeof text === 'string',
  );
}

/** Every way in which a response breaks the platform's contract, or the skill's own. */
export async function faultsIn(request, envelope) {
  const { outputSpeech, reprompt, shouldEndSession, card, directives = [] } = envelope.response;
  const tooBig = Buffer.byteLength(JSON.stringify(envelope)) >= 24_576 && '24,576 bytes or more';
  if (!SPOKEN_TO.includes(request.request?.type)) {
    const answered =
      outputSpeech || reprompt || card || directives.length > 0 || shouldEndSession === false;
    return [tooBig, answered && 'an answer to a request that takes none'].filter(Boolean);
  }
  if (readable(outputSpeech) === '') return ['no speech'];
  const locale = isLocale(request.request.locale) ? request.request.locale : 'en-US';
  const speeches = [outputSpeech, reprompt?.outputSpeech].filter(Boolean);
  const clips = speeches.flatMap(({ ssml }) => ssml?.match(/<audio/g) ?? []);
  const asks = /\?(<\/prosody>)?<\/speak>$/.test(outputSpeech.ssml);
  const apl = request.context?.System?.device?.supportedInterfaces?.['Alexa.Presentation.APL'];
  return [
    ...(await Promise.all(speeches.map((speech) => speechFaults(speech, locale)))).flat(),
    tooBig,
    clips.length > 5 && 'more than five clips',
    shouldEndSession !== !asks && 'not open exactly when it asks',
    asks !== profileOf(locale).question.test(readable(reprompt?.outputSpeech)) &&
      'no reprompt to match the question',
    card && card.title.length + card.content.length >= 8000 && 'a card of 8,000 characters or more',
    ...shownIn(envelope.response).flatMap((text) => wordingFaults(text, locale)),
    directives.length > 0 && !apl && 'APL for a device without it',
  ].filter(Boolean);
}

export async function checkResponse(request, envelope) {
  const faults = await faultsIn(request, envelope);
  if (faults.length === 0) return;
  const said = envelope.response.outputSpeech?.ssml;
  throw new Error(`${faults.join('; ')}\n${JSON.stringify(request.request)}\n${said}`);
}

export const checked = (handler) => async (request) => {
  const response = await handler(request);
  await checkResponse(request, response);
  return response;
};
