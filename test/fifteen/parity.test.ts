import { orderedBoard } from '../../src/fifteen/board';
import { isSolvable, parityOf, turnedRound } from '../../src/fifteen/parity';
import { arrangements, board, boardsByDistance, sizes, wander } from '../support/fifteen';
import { choices, forAll } from '../support/properties';

test.each([
  [2, 2, 12, 6],
  [2, 3, 360, 21],
  [3, 2, 360, 21],
  [3, 3, 181_440, 31],
])('%i×%i has %i reachable boards, the farthest at %i moves', (rows, columns, count, farthest) => {
  const layers = boardsByDistance({ rows, columns });
  const reached = layers.flat();
  expect([reached.length, layers.length - 1]).toEqual([count, farthest]);
  expect(reached.every(isSolvable)).toBe(true);
});

describe('solvability', () => {
  test.each([
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
    [4, 2],
  ])('agrees with an exhaustive search at %i×%i', (rows, columns) => {
    const listed = (all) =>
      all
        .map(({ tiles }) => tiles.join(''))
        .sort()
        .join();
    const solvable = arrangements({ rows, columns }).filter(isSolvable);
    expect(listed(solvable)).toBe(listed(boardsByDistance({ rows, columns }).flat()));
  });

  test('survives any random walk, and is lost when two tiles are swapped', () => {
    forAll([sizes(32), choices(60)], (size, picks) => {
      const { end } = wander(orderedBoard(size), picks);
      const tiles = end.tiles.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile));
      expect([isSolvable(end), isSolvable({ ...end, tiles })]).toEqual([true, false]);
    });
  });

  test('depends on the shape: the same tiles can be solved at 4×3 and not at 3×4', () => {
    const tiles = '1 2 3 4 5 6 7 0 8 9 10 11';
    expect([4, 3].map((rows) => isSolvable(board(tiles, { rows })))).toEqual([true, false]);
  });

  test('is ruled out by swapping 14 and 15: one swap and no step of the gap, an odd total', () => {
    const swapped = board('1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0');
    expect([parityOf(swapped), isSolvable(swapped)]).toEqual([{ swaps: 1, gapSteps: 0 }, false]);
  });
});

describe('a board turned round', () => {
  test('is the goal if it was the gap-first goal, and follows it move for move', () => {
    expect(turnedRound(board('0 1 2/3 4 5'))).toEqual(board('1 2 3/4 5 0'));
    expect(turnedRound(board('1 0 2/3 4 5'))).toEqual(board('1 2 3/4 0 5'));
  });

  test('changes its parity only where both sides are even', () => {
    forAll([sizes(9)], (size) => {
      const areBothEven = size.rows % 2 === 0 && size.columns % 2 === 0;
      expect(isSolvable(turnedRound(orderedBoard(size)))).toBe(!areBothEven);
    });
  });
});
