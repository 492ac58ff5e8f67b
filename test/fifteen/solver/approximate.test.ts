import { describe, expect, test } from '@jest/globals';
import { type Board, GAP, orderedBoard } from '../../../src/fifteen/board';
import { applySlide, DIRECTIONS } from '../../../src/fifteen/moves';
import { shuffledBoard } from '../../../src/fifteen/shuffle';
import { Beam } from '../../../src/fifteen/solver/beam';
import { Disorder } from '../../../src/fifteen/solver/disorder';
import type { Path } from '../../../src/fifteen/path';
import { Grid } from '../../../src/fifteen/solver/grid';
import { solveLineByLine } from '../../../src/fifteen/solver/line-by-line';
import { writePath } from '../../../src/fifteen/solver/path-text';
import { exhaustiveSearch, finish, replay, sample } from './helpers';

function replayPath(board: Board, path: Path): number {
  return replay(board, finish(writePath(board.tiles.indexOf(GAP), path)));
}

function lineByLine(board: Board, opening?: Path): number {
  return replayPath(board, finish(solveLineByLine(new Grid(board), board.tiles, opening)));
}

function beam(board: Board, width: number, maxDepth = Infinity): Path {
  const grid = new Grid(board);
  return finish(new Beam(grid, new Disorder(grid), width).run(board.tiles, maxDepth));
}

describe('line by line', () => {
  test.each([
    [2, 2],
    [2, 3],
    [3, 2],
  ])('solves every %i×%i board', (rows, columns) => {
    for (const { board, distance } of exhaustiveSearch({ rows, columns })) {
      expect(lineByLine(board)).toBeGreaterThanOrEqual(distance);
    }
  });

  test('solves shuffles and short walks of every size to 6×6', () => {
    for (let rows = 2; rows <= 6; rows++) {
      for (let columns = 2; columns <= 6; columns++) {
        for (let seed = 1; seed <= 20; seed++) {
          expect(lineByLine(shuffledBoard({ rows, columns }, seed))).toBeGreaterThan(0);
          expect(lineByLine(shuffledBoard({ rows, columns }, seed, seed))).toBeGreaterThan(0);
        }
      }
    }
  });
});

describe('disorder', () => {
  const grid = new Grid({ rows: 4, columns: 5 });
  const disorder = new Disorder(grid);
  const scoreOf = ({ tiles }: Board): number => disorder.of(Int16Array.from(tiles));

  test('is 0 at the goal', () => {
    expect(scoreOf(orderedBoard(grid))).toBe(0);
  });

  test('changes by what it foretells', () => {
    for (let seed = 1; seed <= 100; seed++) {
      const board = shuffledBoard(grid, seed);
      for (const direction of DIRECTIONS) {
        const next = applySlide(board, { direction, count: 1 });
        if (!next.ok) continue;
        const [from, to] = [next.value.tiles.indexOf(GAP), board.tiles.indexOf(GAP)];
        const change = disorder.change(Int16Array.from(board.tiles), 0, from, to);
        expect(scoreOf(board) + change).toBe(scoreOf(next.value));
      }
    }
  });
});

describe('a beam', () => {
  test('wide enough for every board is a breadth-first search', () => {
    for (const { board, distance } of sample(exhaustiveSearch({ rows: 2, columns: 3 }), 40)) {
      expect(replayPath(board, beam(board, 1024))).toBe(distance);
    }
  });

  test('solves a 5×5 in far fewer moves than going line by line', () => {
    const board = shuffledBoard({ rows: 5, columns: 5 }, 1);
    expect(replayPath(board, beam(board, 256))).toBeLessThan(0.65 * lineByLine(board));
  });

  test('that is cut short gives an opening that can be finished', () => {
    const board = shuffledBoard({ rows: 6, columns: 4 }, 1);
    const opening = beam(board, 16, 20);
    expect(opening.length).toBeLessThanOrEqual(20);
    expect(lineByLine(board, opening)).toBeGreaterThan(0);
  });
});
