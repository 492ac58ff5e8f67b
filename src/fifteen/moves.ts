import { fail, ok, type Result } from '../game/result';
import { GAP, gapCell, indexOf, type Board, type Cell } from './board';

/** The way in which the tiles travel; the gap goes the other way. */
export type Direction = 'U' | 'D' | 'L' | 'R';

/** One click: `count` tiles of the gap's row or column, each moved by one cell. */
export interface Slide {
  readonly direction: Direction;
  readonly count: number;
}

export interface Refusal {
  readonly kind: 'off-board';
  readonly direction: Direction;
  readonly available: number;
}

export const DIRECTIONS: readonly Direction[] = ['U', 'D', 'L', 'R'];

export const OPPOSITE: Readonly<Record<Direction, Direction>> = { U: 'D', D: 'U', L: 'R', R: 'L' };

/** One cell of travel in each direction. */
export const TRAVEL: Readonly<Record<Direction, Cell>> = {
  U: { row: -1, column: 0 },
  D: { row: 1, column: 0 },
  L: { row: 0, column: -1 },
  R: { row: 0, column: 1 },
};

/** The cell of the farthest tile that a slide moves, which is where the gap ends. */
export function originOf(gap: Cell, { direction, count }: Slide): Cell {
  const { row, column } = TRAVEL[direction];
  return { row: gap.row - row * count, column: gap.column - column * count };
}

/** The slide that a click on a cell asks for, if the cell is in the gap's row or column. */
export function slideFrom(board: Board, cell: Cell): Slide | null {
  const gap = gapCell(board);
  const down = gap.row - cell.row;
  const right = gap.column - cell.column;
  if (down === 0 && right !== 0)
    return { direction: right > 0 ? 'R' : 'L', count: Math.abs(right) };
  if (right === 0 && down !== 0) return { direction: down > 0 ? 'D' : 'U', count: Math.abs(down) };
  return null;
}

/** The tiles that a legal slide moves, nearest the gap first. */
export function tilesMovedBy(board: Board, { direction, count }: Slide): number[] {
  const gap = gapCell(board);
  return Array.from(
    { length: count },
    (_, nearer) => board.tiles[indexOf(board, originOf(gap, { direction, count: nearer + 1 }))],
  );
}

/** How many tiles can slide in a direction. */
export function roomToSlide(board: Board, direction: Direction): number {
  const { row, column } = gapCell(board);
  return { U: board.rows - 1 - row, D: row, L: board.columns - 1 - column, R: column }[direction];
}

export function applySlide(board: Board, slide: Slide): Result<Board, Refusal> {
  const available = roomToSlide(board, slide.direction);
  return slide.count <= available
    ? ok(afterSlide(board, slide))
    : fail({ kind: 'off-board', direction: slide.direction, available });
}

/** The board after a slide that is known to be legal. */
export function afterSlide(board: Board, { direction, count }: Slide): Board {
  const tiles = board.tiles.slice();
  const stride = indexOf(board, TRAVEL[direction]);
  let hole = tiles.indexOf(GAP);
  for (let moved = 0; moved < count; moved++, hole -= stride) tiles[hole] = tiles[hole - stride];
  tiles[hole] = GAP;
  return { rows: board.rows, columns: board.columns, tiles };
}

/** The same moves, a tile at a time. */
export function singleMoves(slides: readonly Slide[]): Slide[] {
  return slides.flatMap(({ direction, count }) =>
    Array<Slide>(count).fill({ direction, count: 1 }),
  );
}

/** Each tile slid is one move. */
export function moveCountOf(slides: readonly Slide[]): number {
  return slides.reduce((sum, { count }) => sum + count, 0);
}
