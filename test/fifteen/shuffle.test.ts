import fc from 'fast-check';
import { isGoal, orderedBoard } from '../../src/fifteen/board';
import { writeBoard } from '../../src/fifteen/board-notation';
import { isSolvable } from '../../src/fifteen/parity';
import { MAX_SEED, shuffledBoard } from '../../src/fifteen/shuffle';
import { board, boardsByDistance, sizes } from '../support/fifteen';
import { forAll } from '../support/properties';

const TINY = { rows: 2, columns: 2 };

const fromSeeds = (count, size, slides?) =>
  Array.from({ length: count }, (_, seed) => writeBoard(shuffledBoard(size, seed, slides)));

// Pages rely on these boards. A failure here is a fault in the code, never in the table.
test.each([
  [0, undefined, '3 0 8 4/5 6 14 7/10 15 2 1/13 12 9 11'],
  [1, undefined, '11 5 14 7/0 13 8 12/4 10 1 6/3 2 9 15'],
  [2147483647, undefined, '15 10 11 12/13 7 6 3/0 5 8 4/2 1 14 9'],
  [42, undefined, '3 8 6/4 1 0/7 2 5'],
  [7, undefined, '6 0 3 5 7/8 1 2 4 9'],
  [7, undefined, '8 2/7 5/9 3/6 0/1 4'],
  [1, 20, '2 3 4 8/1 6 7 12/0 5 15 11/13 9 14 10'],
  [42, 100_000, '7 8 1/6 0 3/2 5 4'],
  [0, 12, '1 0/3 2'],
])('seed %i with shuffle-moves %s always gives %s', (seed, slides, text) => {
  expect(writeBoard(shuffledBoard(board(text), seed, slides))).toBe(text);
});

describe('a shuffle', () => {
  test('holds each tile once, can be solved, and is not the goal', () => {
    const slides = fc.option(fc.integer({ min: 1, max: 300 }), { nil: undefined, freq: 2 });
    forAll([sizes(32), fc.nat(MAX_SEED), slides], (size, seed, count) => {
      const result = shuffledBoard(size, seed, count);
      expect(result.tiles.toSorted().join()).toBe(orderedBoard(size).tiles.toSorted().join());
      expect([isSolvable(result), isGoal(result)]).toEqual([true, false]);
    });
  });

  test('is uniform over all solvable boards but the goal', () => {
    const draws = fromSeeds(11_000, TINY);
    const possible = boardsByDistance(TINY).slice(1).flat().map(writeBoard);
    expect(new Set(draws)).toEqual(new Set(possible));

    const counts = possible.map((text) => draws.filter((draw) => draw === text).length);
    const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    // With 10 degrees of freedom, a fair draw passes this 99 times in 100.
    expect(chiSquared).toBeLessThan(23.2);
  });

  test('without a seed reaches each of them too', () => {
    const draws = Array.from({ length: 1000 }, () => writeBoard(shuffledBoard(TINY)));
    expect(new Set(draws)).toEqual(new Set(fromSeeds(200, TINY)));
  });
});

describe('a shuffle by legal slides', () => {
  test.each([1, 2, 5])('never undoes the slide before: %i slides end that far away', (slides) => {
    const size = { rows: 2, columns: 3 };
    const thatFar = boardsByDistance(size)[slides].map(writeBoard);
    expect(new Set(fromSeeds(200, size, slides))).toEqual(new Set(thatFar));
  });

  test('goes on if it ends on the goal, as twelve slides do at 2×2', () => {
    expect(fromSeeds(20, TINY, 12)).toEqual(fromSeeds(20, TINY, 1));
  });
});
