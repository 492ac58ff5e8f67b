import { type Solution, UNKNOWN } from '../../game/search';
import type { Route } from './grid';
import { writeRoute } from './route-text';
import type { Task } from './task';

/** What is known of one board: the shortest length lies between `atLeast` and `atMost`. */
export class Findings {
  /** No solution is shorter than this. */
  atLeast = 0;
  /** The length of the best solution so far. */
  atMost = Infinity;
  private moves = '';

  constructor(private readonly gap: number) {}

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

  /** Keeps a solution if it is the shortest yet. */
  *offer(route: Route): Task {
    if (route.length >= this.atMost) return;
    const moves = yield* writeRoute(this.gap, route);
    // Another task may have done better while this one was writing.
    if (route.length >= this.atMost) return;
    this.moves = moves;
    this.atMost = route.length;
  }
}
