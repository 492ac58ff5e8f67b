import { IMPOSSIBLE, UNKNOWN, type Progress, type Search, type Solution } from '../../game/search';
import { writeActions } from '../notation';
import type { Position } from '../position';
import { bonusStillPossible } from '../score';
import { findWin } from './attempts';
import { lineTo, type SearchNode, type Quest, type Slices } from './node';
import { shorten } from './shorten';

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

type Steps<Result> = Generator<Progress<SpiderSolution>, Result, void>;

/** Looks at every card for a win. Unless it finds one or proves that there is none, it never ends. */
export function* searchWin({ position, bonus }: SolveQuestion): Search<SpiderSolution> {
  let best: SpiderSolution = { ...UNKNOWN, bonus: false };
  let positions = 0;

  function* withProgress<Result>(slices: Slices<Result>): Steps<Result> {
    for (;;) {
      const slice = slices.next();
      if (slice.done) return slice.value;
      positions += slice.value;
      yield { positions, best };
    }
  }

  /** Whether there is a win for the quest; if so, it is left in `best`. */
  function* pursue(quest: Quest): Steps<boolean> {
    const win = yield* withProgress(findWin(quest));
    if (!win) return false;
    // The shortest win with the bonus need not be the shortest of all.
    best = solutionOf(win.node, position, win.shortest && !quest.needsBonus);
    if (win.shortest) return true;
    best = solutionOf(yield* withProgress(shorten(win.node, quest)), position, false);
    return true;
  }

  // A plain win comes first: it is the quicker to find, and the answer if time runs out.
  const winnable = yield* pursue({ start: position, needsBonus: false });
  if (!winnable) return { ...IMPOSSIBLE, bonus: false };
  if (bonus && !best.bonus) yield* pursue({ start: position, needsBonus: true });
  return best;
}

function solutionOf(win: SearchNode, { suits }: Position, optimal: boolean): SpiderSolution {
  return {
    outcome: 'solved',
    moves: writeActions(lineTo(win)),
    optimal,
    bonus: bonusStillPossible({ completed: win.completed, suits }),
  };
}
