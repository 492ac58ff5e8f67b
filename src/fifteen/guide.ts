import { OPPOSITE, type Direction, type Slide } from './moves';

/** `shortest-path` when the move is proved to begin a shortest solution. */
export type HintReason = 'shortest-path' | 'good-path';

/** Up to this many cells a proof is in reach, so every hint tries for one. */
const PROVABLE_CELLS = 16;

/**
 * Remembers a way to the goal from the board in play. Each move along it makes it shorter, and
 * only a shorter way replaces it, so following hints cannot go round in a circle.
 */
export class Guide {
  /** Single moves, the next one last. */
  #way: Direction[] | null = null;
  #isShortest = false;
  /** The length of the way at the last search; infinite once the player has left it. */
  #lengthWhenSearched = Infinity;

  get next(): Direction | undefined {
    return this.#way?.at(-1);
  }

  /** The moves left to the goal, where that is proved. */
  get distance(): number | null {
    return this.#way && this.#isShortest ? this.#way.length : null;
  }

  forget(): void {
    this.#way = null;
    this.#isShortest = false;
  }

  /** Keeps up with a slide. One that leaves the way adds its own undoing to it. */
  follow({ direction, count }: Slide): void {
    for (let moved = 0; this.#way && moved < count; moved++) {
      if (direction === this.next) {
        this.#way.pop();
      } else {
        this.#way.push(OPPOSITE[direction]);
        this.#isShortest = false;
        this.#lengthWhenSearched = Infinity;
      }
    }
  }

  /** Takes a solution of the board in play if it is better than the way known. */
  consider(solution: readonly Slide[], isShortest: boolean): void {
    const way = solution.flatMap(({ direction, count }) => Array<Direction>(count).fill(direction));
    if (!this.#way || way.length < this.#way.length) this.#way = way.reverse();
    this.#isShortest ||= isShortest;
    this.#lengthWhenSearched = this.#way.length;
  }

  /** On a large board a new search seldom pays until much of the way has been walked. */
  isWorthSearching(cells: number): boolean {
    if (!this.#way) return true;
    if (this.#isShortest) return false;
    return cells <= PROVABLE_CELLS || this.#way.length <= this.#lengthWhenSearched / 2;
  }
}
