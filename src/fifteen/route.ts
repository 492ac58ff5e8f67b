import type { Board } from './board';
import { afterSlide, OPPOSITE, type Direction, type Slide } from './moves';

/** `shortest-path` when the move is proved to begin a shortest solution. */
export type HintReason = 'shortest-path' | 'good-path';

/** Up to this many cells a proof is in reach, so every hint tries for one. */
const PROVABLE_CELLS = 16;

/** A way that turns back does so early, so only this many moves behind and ahead are compared. */
const NEARBY_MOVES = 100;

/**
 * Remembers a way to the goal from the board in play. Each move along it makes it shorter, and
 * only a shorter way replaces it, so following hints always ends. A way that goes back over the
 * boards just left is declined, so that one hint does not undo another.
 */
export class Route {
  /** Single moves, the next one last. */
  #way: Direction[] | null = null;
  /** The moves made along the way since the player last left it. */
  #walked: Direction[] = [];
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
    this.#walked = [];
    this.#isShortest = false;
  }

  /** Keeps up with a slide. One that leaves the way adds its own undoing to it. */
  follow({ direction, count }: Slide): void {
    for (let moved = 0; this.#way && moved < count; moved++) {
      if (direction === this.next) {
        this.#way.pop();
        this.#walked.push(direction);
      } else {
        this.#way.push(OPPOSITE[direction]);
        this.#walked = [];
        this.#isShortest = false;
        this.#lengthWhenSearched = Infinity;
      }
    }
  }

  /** Takes a solution of the board in play if it is better than the way known. */
  consider(board: Board, solution: readonly Slide[], isShortest: boolean): void {
    const way = solution.flatMap(({ direction, count }) => Array<Direction>(count).fill(direction));
    if (!this.#way || way.length < this.#way.length) {
      if (this.#turnsBack(board, way)) return;
      this.#way = way.reverse();
    }
    this.#isShortest ||= isShortest;
    this.#lengthWhenSearched = this.#way.length;
  }

  /** On a large board a new search seldom pays until much of the way has been walked. */
  isWorthSearching(cells: number): boolean {
    if (!this.#way) return true;
    if (this.#isShortest) return false;
    return cells <= PROVABLE_CELLS || this.#way.length <= this.#lengthWhenSearched / 2;
  }

  #turnsBack(board: Board, way: readonly Direction[]): boolean {
    const back = this.#walked.map((direction) => OPPOSITE[direction]).reverse();
    const met = new Set(boardsNearby(board, back));
    return boardsNearby(board, way).some((tiles) => met.has(tiles));
  }
}

/** The first boards that some moves lead through, as texts to compare. */
function boardsNearby(start: Board, moves: readonly Direction[]): string[] {
  let board = start;
  return moves.slice(0, NEARBY_MOVES).map((direction) => {
    board = afterSlide(board, { direction, count: 1 });
    return board.tiles.join();
  });
}
