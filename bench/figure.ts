/** One measured row of the benchmark's table. */
export interface Figure {
  readonly name: string;
  /** With its unit, ready to print. */
  readonly value: string;
  readonly target?: { readonly text: string; readonly met: boolean };
}

export interface Benchmark {
  measure(): Promise<Figure[]>;
}

/** The sample below which `fraction` of the samples lie: 0.5 for the median. */
export function percentile(samples: readonly number[], fraction: number): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))] ?? NaN;
}
