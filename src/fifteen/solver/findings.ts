import type { Work } from '../../game/search';
import { type Solution, UNKNOWN } from '../../game/search';
import type { Path } from '../path';
import { OFF_BOARD } from './grid';
import { writePath } from './path-text';

/** What is known of one board: the shortest length lies between `atLeast` and `atMost`. */
export class Findings {
  /** No solution is shorter than this. */
  atLeast = 0;
  /** The length of the best solution so far. */
  atMost = Infinity;
  /** A cell where the gap need not go first, since the best solution that way is known. */
  explored = OFF_BOARD;
  private path: Path = [];
  private moves = '';

  constructor(readonly gap: number) {}

  get isSolved(): boolean {
    return this.atMost < Infinity;
  }

  get isProved(): boolean {
    return this.atLeast >= this.atMost;
  }

  get best(): Solution {
    return this.isSolved
      ? { outcome: 'solved', moves: this.moves, optimal: this.isProved }
      : UNKNOWN;
  }

  /**
   * A board one move from a proved one is exactly one move nearer to the goal or one farther. The
   * neighbour's solution either passes through it, which settles that, or can be joined by a move.
   */
  *learnFrom({ gap, path }: Findings): Work {
    this.atLeast = path.length - 1;
    this.explored = gap;
    yield* this.offer(path[0] === this.gap ? path.slice(1) : [gap, ...path]);
  }

  /** Keeps a solution if it is the shortest yet. */
  *offer(path: Path): Work {
    if (path.length >= this.atMost) return;
    const moves = yield* writePath(this.gap, path);
    // The other method may have done better while this one was writing.
    if (path.length >= this.atMost) return;
    this.path = path;
    this.moves = moves;
    this.atMost = path.length;
  }
}
