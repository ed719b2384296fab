export interface LabyrinthScores {
  readonly dungeonsWon: number;
  readonly bestHaul: number;
}

export const NO_LABYRINTH_SCORES: LabyrinthScores = { dungeonsWon: 0, bestHaul: 0 };

/** A dungeon won. */
export interface DungeonResult {
  readonly kind: 'dungeon';
  readonly haul: number;
}

export function withDungeon(record: LabyrinthScores, { haul }: DungeonResult): LabyrinthScores {
  return { dungeonsWon: record.dungeonsWon + 1, bestHaul: Math.max(record.bestHaul, haul) };
}
