export const FULL_MARK = 100;

/** What earns the full mark: a win, a win in `target` moves, or a score of `target`. */
export type Marking =
  { readonly by: 'win' } | { readonly by: 'shortest' | 'score'; readonly target: number };

interface Outcome {
  readonly status: string;
  readonly moveCount: number;
  readonly score?: number;
}

/** A whole number from 0 to 100, rounded down so that only the target itself earns 100. */
export function markOf({ status, moveCount, score = 0 }: Outcome, marking: Marking): number {
  if (marking.by === 'score') return shareOf(score, marking.target);
  if (status !== 'won') return 0;
  return marking.by === 'shortest' ? shareOf(marking.target, moveCount) : FULL_MARK;
}

function shareOf(part: number, whole: number): number {
  return Math.min(FULL_MARK, Math.max(0, Math.floor((FULL_MARK * part) / whole)));
}
