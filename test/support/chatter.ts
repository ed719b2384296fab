import { exitsOf } from '../../lambda/games/caves';
import { CAVE_TABLES } from '../../lambda/games/wumpus/systems';
import en from '../../skill-package/interactionModels/custom/en-US.json';

const { intents, types } = en.interactionModel.languageModel;
const SAMPLED = intents.filter(({ samples }) => samples?.length > 0);
const BUILT_IN = ['yes', 'yes', 'no', 'help', 'repeat', 'more', 'cancel', 'start over', 'wibble'];

function anySample(dice) {
  const { samples, slots } = dice.pick(SAMPLED);
  return dice.pick(samples).replace(/\{(\w+)\}/g, (_, name) => {
    const type = types.find((each) => each.name === slots.find((slot) => slot.name === name).type);
    return type ? dice.pick(type.values).name.value : dice.below(dice.pick([6, 21, 21, 300]));
  });
}

/** Something to say next: mostly play, so that games get somewhere, and often anything at all. */
export function chatter(player, dice) {
  const { playing, talk, [playing]: game } = player.attributes;
  const roll = dice.below(10);
  if (talk.offer && talk.offer.kind !== 'erase' && roll < 7) return 'yes';
  if (roll < 3 || !game) return anySample(dice);
  if (roll < 5) return dice.pick(BUILT_IN);
  if (roll < 7) return dice.pick(['hint', 'hint', 'hint', 'what do I know']);
  if (playing === 'labyrinth') {
    const way = dice.pick(['north', 'east', 'south', 'west']);
    return dice.pick([way, way, `follow the tunnel ${way}`, `shoot ${way}`, 'one', 'fight']);
  }
  const { system, cave, exits } = game.known;
  if (exits?.length === 0) return 'yes';
  const exit = dice.pick(exits ?? exitsOf(CAVE_TABLES[system], cave));
  return dice.pick([
    `${exit}`,
    `go to ${exit}`,
    `shoot ${exit}`,
    `shoot ${exit} then ${dice.below(21)}`,
  ]);
}
