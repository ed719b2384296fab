import { exitsOf } from '../../games/caves';
import { soleNumber } from '../input';
import type { Heard } from '../input';
import { line } from '../lines';
import { slip, tell } from '../reply';
import type { Reply } from '../reply';
import { readCave } from './hearing';
import type { CaveScene } from './scene';

function aboutOne({ state, table, visited }: CaveScene, cave: number): Reply {
  if (visited.includes(cave))
    return tell(state, line('caves.tunnelsFrom', cave, exitsOf(table, cave)));
  const leadingThere = visited.filter((from) => exitsOf(table, from).includes(cave));
  return tell(state, line('caves.tunnelsInto', cave, leadingThere));
}

function aboutTwo({ state, table, visited }: CaveScene, one: number, other: number): Reply {
  const [from, to] = visited.includes(one) ? [one, other] : [other, one];
  if (!visited.includes(from)) return tell(state, line('caves.tunnelUnknown', one, other));
  return tell(state, line('caves.tunnelBetween', from, to, exitsOf(table, from).includes(to)));
}

/** Only what the player has heard: the tunnels of the caves that they have stood in. */
export function tellTunnels(scene: CaveScene, ...slots: Heard[]): Reply {
  const values = slots.filter((heard) => heard.length > 0).map(soleNumber);
  if (values.includes(null)) return slip(scene.state, line('missedNumber'));
  const caves = values.map((value) => readCave(value ?? 0, scene));
  if (caves.includes(null)) return slip(scene.state, line('caves.noSuchCave', scene.table.length));
  const [one = scene.cave, other = one] = caves.filter((cave) => cave !== null);
  return one === other ? aboutOne(scene, one) : aboutTwo(scene, one, other);
}
