import { IMPOSSIBLE, UNKNOWN, type Progress, type Search, type Solution } from '../../game/search';
import { writeActions } from '../notation';
import type { Position } from '../position';
import { bonusStillPossible } from '../score';
import { findWin, type Win } from './attempts';
import { lineTo, type Slices } from './node';

export interface SolveQuestion {
  position: Position;
  /** In milliseconds. The search never reads a clock: it is for whoever runs it to stop it. */
  timeLimit: number;
  /** Whether to look for a win that takes the bonus, and fall back on a plain one. */
  bonus: boolean;
}

export interface SpiderSolution extends Solution {
  /** Whether the moves earn the bonus. */
  bonus: boolean;
}

/** Looks at every card for a win. Unless it finds one or proves that there is none, it never ends. */
export function* searchWin({ position, bonus }: SolveQuestion): Search<SpiderSolution> {
  let best: SpiderSolution = { ...UNKNOWN, bonus: false };
  let positions = 0;

  function* withProgress<Result>(
    slices: Slices<Result>,
  ): Generator<Progress<SpiderSolution>, Result, void> {
    for (;;) {
      const slice = slices.next();
      if (slice.done) return slice.value;
      positions += slice.value;
      yield { positions, best };
    }
  }

  // A plain win comes first: it is the quicker to find, and the answer if time runs out.
  const plain = yield* withProgress(findWin({ start: position, needsBonus: false }));
  if (!plain) return { ...IMPOSSIBLE, bonus: false };
  best = solutionOf(plain, position);
  if (!bonus || best.bonus) return best;

  const withBonus = yield* withProgress(findWin({ start: position, needsBonus: true }));
  return withBonus ? { ...solutionOf(withBonus, position), optimal: false } : best;
}

function solutionOf({ node, shortest }: Win, { suits }: Position): SpiderSolution {
  return {
    outcome: 'solved',
    moves: writeActions(lineTo(node)),
    optimal: shortest,
    bonus: bonusStillPossible({ completed: node.completed, suits }),
  };
}
