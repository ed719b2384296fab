import type { Sound } from '../dialog/sounds';

const LIBRARY = 'soundbank://soundlibrary/';

/** Addresses in Amazon's sound library. Chosen by name: see docs/testing.md. */
export const SOUNDS: Readonly<Record<Sound, string>> = {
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
  gems: `${LIBRARY}cloth_leather_paper/money_coins/money_coins_05`,
  clock: `${LIBRARY}foley/amzn_sfx_clock_ticking_01`,
  piano: `${LIBRARY}musical/amzn_sfx_piano_note_1x_01`,
  rooster: `${LIBRARY}animals/amzn_sfx_rooster_crow_01`,
  sheep: `${LIBRARY}animals/amzn_sfx_sheep_baa_01`,
  bicycle: `${LIBRARY}transportation/amzn_sfx_bicycle_bell_ring_01`,
  dog: `${LIBRARY}animals/amzn_sfx_dog_med_bark_2x_01`,
  drum: `${LIBRARY}musical/amzn_sfx_drum_comedy_02`,
  horse: `${LIBRARY}animals/amzn_sfx_horse_neigh_01`,
  turkey: `${LIBRARY}animals/amzn_sfx_turkey_gobbling_01`,
  cat: `${LIBRARY}animals/amzn_sfx_cat_purr_meow_01`,
  spoon: `${LIBRARY}foley/amzn_sfx_silverware_clank_01`,
};
