const LIBRARY = 'soundbank://soundlibrary/';

/** Addresses in Amazon's sound library. Chosen by name: see docs/testing.md. */
export const SOUNDS = {
  bats: `${LIBRARY}monsters/pigmy_bats/pigmy_bats_03`,
  wings: `${LIBRARY}foley/amzn_sfx_wings_flap_fast_01`,
  wind: `${LIBRARY}nature/amzn_sfx_wind_whistling_desert_01`,
  growl: `${LIBRARY}animals/amzn_sfx_bear_roar_small_01`,
  roar: `${LIBRARY}animals/amzn_sfx_bear_groan_roar_01`,
  monster: `${LIBRARY}monsters/giant_monster/giant_monster_01`,
  arrow: `${LIBRARY}sports/arrows_bows/arrows_bows_03`,
  rockfall: `${LIBRARY}rocks/falls/falls_01`,
  fanfare: `${LIBRARY}musical/amzn_sfx_trumpet_bugle_01`,
  defeat: `${LIBRARY}ui/gameshow/amzn_ui_sfx_gameshow_negative_response_02`,
  footsteps: `${LIBRARY}footsteps/concrete/concrete_08`,
  drips: `${LIBRARY}water/dripping/dripping_01`,
} as const;

export type Sound = keyof typeof SOUNDS;

/** Alexa refuses a longer break. */
export const LONGEST_PAUSE = 10;

/** Plain text, a sound, or seconds of silence. Markup is added at the border and nowhere else. */
export type Part = string | { readonly sound: Sound } | { readonly pause: number };
export type Speech = readonly Part[];

/** What a message in a catalogue returns. */
export type Wording = string | Speech;

/** Words that Alexa would have to guess at, each with its IPA. */
export type Pronunciations = Readonly<Record<string, string>>;
