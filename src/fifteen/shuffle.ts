import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { GAP, contains, gapCell, indexOf, isGoal, orderedBoard } from './board';
import type { Board, Size } from './board';
import { DIRECTIONS, OPPOSITE, originOf, type Direction } from './moves';
import { isSolvable } from './parity';

export const MAX_SEED = 2 ** 31 - 1;
export const MAX_SHUFFLE_MOVES = 100_000;

/** Draws a whole number from 0 to `bound` − 1. */
type Draw = (bound: number) => number;

/**
 * A solvable board that is not the goal: uniform among them all, or else `slides` legal slides
 * from the goal. Pages rely on a seed's board for ever, so the order of the draws must not change.
 */
export function shuffledBoard(size: Size, seed?: number, slides?: number): Board {
  const draw = seed === undefined ? unseededDraw : seededDraw(seed);
  return slides === undefined ? uniformShuffle(size, draw) : randomWalk(size, slides, draw);
}

// There are far more boards than seeds, so a random seed would not reach them all.
const unseededDraw: Draw = (bound) => Math.floor(Math.random() * bound);

function seededDraw(seed: number): Draw {
  const generator = xoroshiro128plus(seed);
  // Without a jump, neighbouring seeds begin with related draws.
  generator.jump();
  return (bound) => uniformInt(generator, 0, bound - 1);
}

/** Fisher–Yates, again and again until the board will do: about twice. */
function uniformShuffle(size: Size, draw: Draw): Board {
  for (;;) {
    const tiles = [...orderedBoard(size).tiles];
    for (let last = tiles.length - 1; last > 0; last--) {
      const other = draw(last + 1);
      [tiles[last], tiles[other]] = [tiles[other], tiles[last]];
    }
    const board = { rows: size.rows, columns: size.columns, tiles };
    if (isSolvable(board) && !isGoal(board)) return board;
  }
}

function randomWalk(size: Size, slides: number, draw: Draw): Board {
  const tiles = [...orderedBoard(size).tiles];
  const board = { rows: size.rows, columns: size.columns, tiles };
  let gap = gapCell(board);
  let back: Direction | null = null;
  for (let made = 0; made < slides || isGoal(board); made++) {
    const choices: Direction[] = DIRECTIONS.filter(
      (direction) => direction !== back && contains(size, originOf(gap, { direction, count: 1 })),
    );
    const direction = choices[draw(choices.length)];
    const origin = originOf(gap, { direction, count: 1 });
    tiles[indexOf(size, gap)] = tiles[indexOf(size, origin)];
    tiles[indexOf(size, origin)] = GAP;
    gap = origin;
    back = OPPOSITE[direction];
  }
  return board;
}
