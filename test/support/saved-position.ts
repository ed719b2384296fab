type Game = Record<'known' | 'secret', Record<string, unknown>>;

const KNOWN = ['cave', 'position', 'health', 'arrows', 'turns', 'outcome'];
const SECRET = ['wumpus', 'beholders', 'luck'];

/** Enough of the game being played to tell whether two builds had the same luck. */
export function positionIn(attributes: Record<string, unknown>): Record<string, unknown> {
  const { known, secret } = attributes[attributes.playing as string] as Game;
  return Object.fromEntries([
    ...Object.entries(known).filter(([name]) => KNOWN.includes(name)),
    ...Object.entries(secret).filter(([name]) => SECRET.includes(name)),
  ]);
}
