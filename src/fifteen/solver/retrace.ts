import type { Work } from '../../game/search';
import { type Board, GAP, indexOf } from '../board';
import { type Slide, TRAVEL } from '../moves';
import type { Proof } from '../review';
import { Findings } from './findings';
import type { Grid } from './grid';
import type { TableCache } from './patterns/table-cache';
import { prove } from './prove';

/** Where there are no tables, each end of a game gets about this many positions in all. */
const POSITIONS_WITHOUT_TABLES = 10_000_000;

/** The cell of the gap at the start of a game and after each single-tile move. */
export function gapsAlong(board: Board, played: readonly Slide[]): number[] {
  let gap = board.tiles.indexOf(GAP);
  const gaps = [gap];
  for (const { direction, count } of played) {
    const stride = indexOf(board, TRAVEL[direction]);
    for (let moved = 0; moved < count; moved++) gaps.push((gap -= stride));
  }
  return gaps;
}

/**
 * Fills in the proof of each position of a game. It goes back from the end, which is usually the
 * easiest, and if it meets a position that is too hard, goes forward from the start as well.
 */
export function* retrace(
  grid: Grid,
  start: readonly number[],
  gaps: readonly number[],
  proofs: (Proof | null)[],
  cache: TableCache | undefined,
): Work {
  const end = [...start];
  for (let at = 1; at < gaps.length; at++) slide(end, gaps[at - 1], gaps[at]);
  yield* sweep(end, gaps.length - 1, -1);
  yield* sweep([...start], 0, 1);

  function* sweep(tiles: number[], first: number, stride: number): Work {
    let budget = cache ? Infinity : POSITIONS_WITHOUT_TABLES;
    let neighbour: Findings | undefined;
    for (let at = first; proofs[at] === null && budget > 0; at += stride) {
      const findings = new Findings(gaps[at]);
      if (neighbour) {
        slide(tiles, neighbour.gap, gaps[at]);
        yield* findings.learnFrom(neighbour);
      }
      for (const positions of prove(grid, tiles, findings, cache)) {
        budget -= positions;
        yield positions;
      }
      if (!findings.isProved) return;
      proofs[at] = { distance: findings.atMost, moves: findings.best.moves };
      neighbour = findings;
      yield 0;
    }
  }
}

function slide(tiles: number[], gap: number, from: number): void {
  tiles[gap] = tiles[from];
  tiles[from] = GAP;
}
