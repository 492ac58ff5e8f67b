import { isGoal, orderedBoard } from '../../src/fifteen/board';
import { writeBoard } from '../../src/fifteen/board-notation';
import { OPPOSITE, afterSlide, moveCountOf } from '../../src/fifteen/moves';
import { slideFrom, tilesMovedBy } from '../../src/fifteen/moves';
import { board, boards, fifteen, legalSlides, wander } from '../support/fifteen';
import { choices, forAll } from '../support/properties';
import { reasonOf } from '../support/results';

const CENTRED = '1 2 3/4 0 5/6 7 8';
const played = (start, moves) => writeBoard(fifteen(start, moves).position.board);

test('a board starts in ascending order, gap last', () => {
  const ordered = orderedBoard({ rows: 2, columns: 3 });
  expect(ordered).toEqual({ rows: 2, columns: 3, tiles: [1, 2, 3, 4, 5, 0] });
  expect([ordered, board('0 1 2/3 4 5')].map(isGoal)).toEqual([true, false]);
});

describe('a tile beside the gap slides into it', () => {
  test.each([
    ['U', 'below', '1 2 3/4 7 5/6 0 8'],
    ['D', 'above', '1 0 3/4 2 5/6 7 8'],
    ['L', 'to the right of', '1 2 3/4 5 0/6 7 8'],
    ['R', 'to the left of', '1 2 3/0 4 5/6 7 8'],
  ])('%s moves the tile %s the gap', (move, _, result) => {
    expect(played(CENTRED, move)).toBe(result);
  });

  test('no tile comes from beyond the edge, or wraps round from another row', () => {
    expect(reasonOf(fifteen('1 2 0/3 4 5').play('L'))).toMatch('No tile can slide left.');
    expect(reasonOf(fifteen('1 2 3/0 4 5').play('R'))).toMatch('No tile can slide right.');
    expect(reasonOf(fifteen().play('U'))).toMatch('No tile can slide up.');
    expect(reasonOf(fifteen().play('D4'))).toMatch('Only 3 tiles can slide down.');
  });
});

describe('a click', () => {
  const start = board('1 2 3 4/5 6 7 8/9 0 10 11');

  test.each([
    [{ row: 0, column: 1 }, 'D', [6, 2]],
    [{ row: 2, column: 3 }, 'L', [10, 11]],
    [{ row: 2, column: 0 }, 'R', [9]],
  ])("in the gap's row or column slides all the tiles between: %j", (cell, direction, tiles) => {
    const slide = slideFrom(start, cell);
    expect(slide).toEqual({ direction, count: tiles.length });
    expect(tilesMovedBy(start, slide)).toEqual(tiles);
  });

  test('on any other tile, or on the gap, slides nothing', () => {
    expect(slideFrom(start, { row: 1, column: 2 })).toBeNull();
    expect(slideFrom(start, { row: 2, column: 1 })).toBeNull();
  });
});

describe('on any board', () => {
  test('a slide of several tiles is as many single moves, and its opposite takes it back', () => {
    forAll([boards(6)], (start) => {
      for (const { direction, count } of legalSlides(start)) {
        const singles = Array(count).fill({ direction, count: 1 });
        const end = afterSlide(start, { direction, count });
        expect(singles.reduce(afterSlide, start)).toEqual(end);
        expect(moveCountOf(singles)).toBe(count);
        expect(afterSlide(end, { direction: OPPOSITE[direction], count })).toEqual(start);
      }
    });
  });

  test('tiles are conserved, and the earlier board is left as it was', () => {
    forAll([boards(6), choices(50)], (start, picks) => {
      Object.freeze(start.tiles);
      expect(wander(start, picks).end.tiles.toSorted()).toEqual(start.tiles.toSorted());
    });
  });
});
