interface Solution {
  /** `impossible` only when proved; `unknown` when out of time, aborted or overtaken by play. */
  outcome: 'solved' | 'impossible' | 'unknown';
  /** A text for `play()`, empty unless solved. */
  moves: string;
  /** True only when no shorter solution exists, by proof. */
  optimal: boolean;
}

interface SolveOptions {
  /** In milliseconds; 10000 by default. */
  timeLimit?: number;
  /** Stops the search, whose outcome is then `unknown`. */
  signal?: AbortSignal;
}

export type { Solution, SolveOptions };
