import type { Work } from '../../game/search';
import { Beam, MAX_WIDTH } from './beam';
import { Disorder } from './disorder';
import type { Findings } from './findings';
import type { Grid } from './grid';
import { solveLineByLine } from './line-by-line';

const FIRST_WIDTH = 16;
const WIDENING = 4;
/** Bounds a beam's memory on large boards. */
const MAX_CELLS_A_LAYER = 2 ** 20;

/** Lowers the upper bound with ever wider beams. Where one gets lost, the plain method finishes. */
export function* shorten(grid: Grid, tiles: readonly number[], findings: Findings): Work {
  const disorder = new Disorder(grid);
  const widest = Math.min(MAX_WIDTH, MAX_CELLS_A_LAYER / grid.cells);
  for (let width = FIRST_WIDTH; width <= widest; width *= WIDENING) {
    const opening = yield* new Beam(grid, disorder, width).run(tiles, findings.atMost - 2);
    yield* findings.offer(yield* solveLineByLine(grid, tiles, opening));
  }
}
