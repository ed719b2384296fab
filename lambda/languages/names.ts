import type { GameName, Hunter } from '../dialog/state';
import type { Rank } from '../games/expedition/stars';
import type { Gear } from '../games/expedition/state';
import type { Thing } from '../games/expedition/things';
import type { Direction } from '../games/labyrinth/grid';
import type { NumericSetting } from '../games/labyrinth/settings';
import type { Gem } from '../games/labyrinth/state';
import type { Landmark } from '../games/landmarks';
import type { CaveSystem } from '../games/wumpus/systems';

type Named<Id extends string, Name = string> = Readonly<Record<Id, Name>>;

/** The one name that each id has in a language, for speech, screens and the page alike. */
export interface Names {
  readonly games: Named<GameName>;
  readonly hunters: Named<Hunter>;
  readonly systems: Named<CaveSystem>;
  readonly settings: Named<NumericSetting>;
  readonly directions: Named<Direction>;
  readonly places: Named<'cave' | 'tunnel'>;
  readonly gems: Named<Gem, { readonly one: string; readonly many: string }>;
  readonly landmarks: Named<Landmark>;
  readonly gear: Named<Gear>;
  /** With no article. */
  readonly things: Named<Thing>;
  readonly ranks: Named<Rank>;
  readonly depth: (depth: number) => string;
}
