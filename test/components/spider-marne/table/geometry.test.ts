import * as layout from '../../../../src/components/spider-marne/table/geometry';
import { dealPosition } from '../../../../src/spider/deal';
import { downTo, table } from '../../../support/spider';

const { cardAt, columnAt, geometryOf, isInside, placePile, placeStock } = layout;
const pileOf = (text) => table([text]).piles[0];
const TALLEST = pileOf(`2C 3C 4C 5C 6C | ${downTo(2, 'H')} AS ${downTo(2, 'S')} AH`);

describe.each([
  [320, 420],
  [300, 180],
  [900, 500],
  [1100, 900],
])('on a board of %i by %i pixels', (width, height) => {
  const geometry = geometryOf(width, height);
  const board = { x: 0, y: 0, width: 1, height: geometry.height };
  const boxOf = ({ x, y, scale }) => ({
    x,
    y,
    width: geometry.card.width * scale,
    height: geometry.card.height * scale,
  });
  const fits = (outer, { x, y, width, height }) =>
    isInside(outer, { x, y }) && isInside(outer, { x: x + width - 1e-9, y: y + height - 1e-9 });

  test('the stock, the eight slots and the ten columns fit, and the shelf has no overlap', () => {
    const { stock, slots, columns } = geometry;
    expect([stock, ...slots, ...columns].filter((box) => !fits(board, box))).toEqual([]);
    const edges = [stock, ...slots].flatMap((box) => [box.x, box.x + box.width]);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  });

  test('a pile of 31 cards fits its column, and each card can be picked', () => {
    const placed = placePile(geometry, TALLEST, 9);
    expect(placed).toHaveLength(31);
    for (const card of placed) {
      expect(fits(geometry.columns[9], boxOf(card))).toBe(true);
      expect(cardAt(geometry, placed, card.y + 0.0001)).toBe(card);
    }
  });

  test('the stock shows one card for each deal left, within its box', () => {
    const placed = placeStock(geometry, dealPosition(1, 4).stock);
    expect(placed.filter(({ isCovered }) => !isCovered)).toHaveLength(5);
    expect(placed.filter((card) => !fits(geometry.stock, boxOf(card)))).toEqual([]);
  });
});

describe('picking', () => {
  const geometry = geometryOf(900, 600);

  test('finds each column at its middle, and the nearest one in a margin', () => {
    const middles = geometry.columns.map(({ x, width }) => x + width / 2);
    expect([0, ...middles, 1].map(columnAt)).toEqual([0, ...Array(10).keys(), 9]);
  });

  test('finds no card above or below a pile', () => {
    const placed = placePile(geometry, pileOf('7H'), 0);
    expect(cardAt(geometry, placed, 0)).toBeUndefined();
    expect(cardAt(geometry, placed, geometry.height)).toBeUndefined();
  });

  test('frees only the run on top of a pile', () => {
    const placed = placePile(geometry, pileOf('9H | 8S 7H 6H'), 0);
    expect(placed.map(({ isFaceUp }) => isFaceUp)).toEqual([false, true, true, true]);
    expect(placed.map(({ isFree }) => isFree)).toEqual([false, false, true, true]);
  });
});
