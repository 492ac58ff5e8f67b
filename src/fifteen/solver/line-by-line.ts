import type { Work } from '../../game/search';
import type { Path } from '../path';
import type { Grid } from './grid';
import { Workbench } from './workbench';

/**
 * Solves a board as a person would: finish the top row or the left column, whichever is shorter,
 * and never touch it again. This always works and is fast, but its paths are long.
 * The path begins with the moves of `opening`.
 */
export function* solveLineByLine(
  grid: Grid,
  tiles: readonly number[],
  opening: Path = [],
): Work<Path> {
  const bench = new Workbench(grid, tiles);
  for (const cell of opening) bench.slide(cell);
  const [right, down] = [1, grid.columns];
  let { rows, columns } = grid;
  let corner = 0;
  while (rows > 2 || columns > 2) {
    if (rows >= columns) {
      yield* finishLine(bench, corner, columns, right, down);
      corner += down;
      rows--;
    } else {
      yield* finishLine(bench, corner, rows, down, right);
      corner += right;
      columns--;
    }
  }
  const lastSquare = [corner, corner + right, corner + down, corner + down + right];
  bench.arrange(lastSquare.slice(0, -1).map(tileFor), lastSquare);
  return bench.path;
}

/** `along` and `inward` are the steps in cell number along the line and away from it. */
function* finishLine(
  bench: Workbench,
  start: number,
  length: number,
  along: number,
  inward: number,
): Work {
  let cell = start;
  for (let left = length; left > 2; left--, cell += along) {
    const before = bench.path.length;
    bench.carry(tileFor(cell), cell);
    yield Math.abs(bench.path.length - before);
  }
  // The last cell would be a dead end, which no tile can enter with the gap ahead of it. So the last
  // two tiles go in together, from a window two cells wide and three deep.
  const pair = [cell, cell + along];
  const window = [0, 1, 2].flatMap((depth) => pair.map((end) => end + depth * inward));
  const [first, second] = pair.map(tileFor);
  if (!bench.isHome(first) || !bench.isHome(second)) {
    bench.carry(second, cell);
    bench.carry(first, cell + inward, window);
  }
  bench.arrange([first, second], window);
}

function tileFor(cell: number): number {
  return cell + 1;
}
