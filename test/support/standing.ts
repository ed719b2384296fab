import type { State } from '../../lambda/dialog/state';

/** Where the player is, what they have, what they have chosen and their record: all that a take-back restores. */
export function standingOf({
  playing,
  wumpus,
  labyrinth,
  expedition,
  contest,
  contestWins,
  hunter,
  player,
  record,
}: State): object {
  const only = <Whole extends object>(whole: Whole, ...keys: (keyof Whole)[]): object =>
    Object.fromEntries(keys.map((key) => [key, whole[key]]));
  return {
    playing,
    wumpus: wumpus && {
      ...only(wumpus, 'secret', 'aim', 'scored', 'daily', 'revealed'),
      ...only(wumpus.known, 'system', 'cave', 'previous', 'arrows', 'outcome'),
    },
    labyrinth: labyrinth && {
      ...only(labyrinth, 'secret', 'aim', 'scored', 'replayDeclined'),
      ...only(
        labyrinth.known,
        'position',
        'previous',
        'health',
        'arrows',
        'treasure',
        'kills',
        'combat',
        'outcome',
      ),
    },
    expedition: expedition && {
      ...only(expedition, 'secret', 'aim', 'throwing'),
      ...only(
        expedition.known,
        'depth',
        'cave',
        'previous',
        'arrows',
        'torches',
        'gear',
        'stars',
        'rescued',
        'counts',
        'outcome',
      ),
    },
    contest: contest && {
      secret: contest.secret,
      ...only(contest.known, 'round', 'turn', 'asking', 'gems', 'helped', 'cave'),
    },
    contestWins,
    hunter,
    settings: only(
      player,
      'sounds',
      'brief',
      'rate',
      'readBacks',
      'classic',
      'system',
      'autoPickUp',
      'dungeon',
      'hard',
    ),
    record,
  };
}
