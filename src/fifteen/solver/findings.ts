import { type Solution, UNKNOWN } from '../../game/search';
import type { Route } from '../route';
import { writeRoute } from './route-text';
import type { Task } from './task';

/** What is known of one board: the shortest length lies between `atLeast` and `atMost`. */
export class Findings {
  /** No solution is shorter than this. */
  atLeast = 0;
  /** The length of the best solution so far. */
  atMost = Infinity;
  private route: Route = [];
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
  *learnFrom({ gap, route }: Findings): Task {
    this.atLeast = route.length - 1;
    yield* this.offer(route[0] === this.gap ? route.slice(1) : [gap, ...route]);
  }

  /** Keeps a solution if it is the shortest yet. */
  *offer(route: Route): Task {
    if (route.length >= this.atMost) return;
    const moves = yield* writeRoute(this.gap, route);
    // Another task may have done better while this one was writing.
    if (route.length >= this.atMost) return;
    this.route = route;
    this.moves = moves;
    this.atMost = route.length;
  }
}
