import type { Work } from '../../game/search';
import { GAP } from '../board';
import type { ExactSearch } from './exact-search';
import type { Findings } from './findings';
import { type Grid, HEADINGS, homeOf, OFF_BOARD } from './grid';

const POSITIONS_A_STEP = 2000;

/** Each tile must travel at least its distance from home. This bound is weak, but needs no tables. */
export class ManhattanSearch implements ExactSearch {
  readonly estimate: number;
  private readonly tiles: number[];
  /** For each depth of the current line: the gap's cell, the bound, and the next heading to try. */
  private readonly gaps: number[];
  private readonly bounds: number[];
  private readonly headings: number[] = [];
  private depth = 0;

  constructor(
    private readonly grid: Grid,
    tiles: readonly number[],
  ) {
    this.estimate = tiles.reduce(
      (sum, tile, cell) => (tile === GAP ? sum : sum + grid.distance(cell, homeOf(tile))),
      0,
    );
    this.tiles = [...tiles];
    this.gaps = [tiles.indexOf(GAP)];
    this.bounds = [this.estimate];
  }

  *round(findings: Findings): Work {
    const length = findings.atLeast;
    this.depth = this.headings[0] = 0;
    while (this.depth >= 0) {
      if (this.depth === length) return yield* findings.offer(this.gaps.slice(1, length + 1));
      yield this.explore(length);
    }
  }

  private explore(length: number): number {
    const { grid, tiles, gaps, bounds, headings } = this;
    const { rowOf, columnOf } = grid;
    let { depth } = this;
    let positions = 0;
    while (positions < POSITIONS_A_STEP && depth >= 0 && depth < length) {
      const gap = gaps[depth];
      const previous = depth > 0 ? gaps[depth - 1] : OFF_BOARD;
      if (headings[depth] === HEADINGS) {
        if (depth-- > 0) tiles[gap] = tiles[previous];
        continue;
      }
      const from = grid.neighbour(gap, headings[depth]++);
      if (from === OFF_BOARD || from === previous) continue;
      positions++;
      const home = homeOf(tiles[from]);
      const lineOf = rowOf[from] === rowOf[gap] ? columnOf : rowOf;
      const isHomeward = (lineOf[gap] - lineOf[from]) * (lineOf[home] - lineOf[from]) > 0;
      const bound = bounds[depth] + (isHomeward ? -1 : 1);
      if (depth + 1 + bound > length) continue;
      tiles[gap] = tiles[from];
      gaps[++depth] = from;
      bounds[depth] = bound;
      headings[depth] = 0;
    }
    this.depth = depth;
    return positions;
  }
}
