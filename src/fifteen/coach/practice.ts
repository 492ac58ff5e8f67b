import { type Board, cellAt, GAP } from '../board';
import type { Path } from '../path';

/** Where a step's tiles are. */
type Cells = readonly number[];
type Test = (cells: Cells, gap: number) => boolean;

/** A position that is tried, with the gap's way there. */
interface Trial {
  readonly gap: number;
  readonly cells: Cells;
  readonly path: Path;
}

/**
 * Works out one step, watching only its own tiles and the gap, as a person does.
 *
 * Each part of a step is a shortest way to something that stays true for the rest of the step. So
 * planning again after any of its moves never goes round in circles.
 */
export class Practice {
  #now: Trial;
  readonly #board: Board;
  readonly #homes: readonly number[];
  readonly #finished: ReadonlySet<number>;

  constructor(board: Board, tiles: readonly number[], done: readonly number[]) {
    const cells = tiles.map((tile) => board.tiles.indexOf(tile));
    this.#now = { gap: board.tiles.indexOf(GAP), cells, path: [] };
    this.#board = board;
    this.#homes = tiles.map((tile) => tile - 1);
    this.#finished = new Set(done.map((tile) => tile - 1));
  }

  get path(): Path {
    return this.#now.path;
  }

  placeTile(): void {
    const [home] = this.#homes;
    while (this.#now.cells[0] !== home) this.#advance(0, home);
  }

  /**
   * The last cell of a line is a dead end, so its tile cannot follow its neighbour in. The first
   * tile waits there instead, the second comes up behind it, and both turn into place.
   */
  placePair(inward: number): void {
    const [first, corner] = this.#homes;
    const nook = [0, 1, 2].flatMap((depth) => [first + depth * inward, corner + depth * inward]);
    // Unless the first is in the corner, the two could shut the gap out of the nook.
    const areNear = (cells: Cells, gap: number): boolean =>
      cells.every((cell) => nook.includes(cell)) && (cells[0] === corner || nook.includes(gap));
    while (!areNear(this.#now.cells, this.#now.gap)) {
      if (this.#now.cells[0] === corner) this.#advance(1, corner + inward);
      else this.#advance(0, corner);
    }
    // The nook has room to free a tile that is shut in, or for the two to change parts.
    this.#finish(areNear);
  }

  turnSquare(): void {
    this.#finish(() => true);
  }

  /** Takes one tile a cell nearer to a target. The second of a pair leaves the first alone. */
  #advance(mover: number, target: number): void {
    const distance = (cells: Cells): number => this.#distance(cells[mover], target);
    const start = this.#now.cells;
    this.#search(
      (cells) => distance(cells) < distance(start),
      (cells) => distance(cells) <= distance(start) && (mover === 0 || cells[0] === start[0]),
      mover + 1,
    );
  }

  #finish(isAllowed: Test): void {
    const homes = this.#homes;
    this.#search((cells) => homes.every((home, at) => cells[at] === home), isAllowed, homes.length);
  }

  /** Plays a shortest way to a goal, which depends on the first `watched` tiles, breadth first. */
  #search(isGoal: Test, isAllowed: Test, watched: number): void {
    const { columns, tiles } = this.#board;
    const trials = new Map([[-1, this.#now]]);
    for (const trial of trials.values()) {
      const { gap, cells, path } = trial;
      if (isGoal(cells, gap)) {
        this.#now = trial;
        return;
      }
      for (const from of [gap - columns, gap - 1, gap + 1, gap + columns]) {
        if (!(from in tiles) || this.#distance(from, gap) > 1 || this.#finished.has(from)) continue;
        const moved = cells.map((cell) => (cell === from ? gap : cell));
        if (!isAllowed(moved, from)) continue;
        const key = moved.slice(0, watched).reduce((sum, cell) => sum * tiles.length + cell, from);
        if (!trials.has(key)) trials.set(key, { gap: from, cells: moved, path: [...path, from] });
      }
    }
    throw new Error('The board cannot be solved.');
  }

  #distance(from: number, to: number): number {
    const [one, other] = [cellAt(this.#board, from), cellAt(this.#board, to)];
    return Math.abs(one.row - other.row) + Math.abs(one.column - other.column);
  }
}
