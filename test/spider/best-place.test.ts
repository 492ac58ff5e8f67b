import { bestMove, legalPlaces } from '../../src/spider/best-place';
import { table } from '../support/spider';

const TOP_OF_FIRST = { from: 0, count: 1 };

test('cards can go onto the next rank or an empty pile', () => {
  expect(legalPlaces(table(['7H', '8S', '9S', '']), TOP_OF_FIRST)).toEqual([1, 3]);
});

describe('a tap sends a card', () => {
  test.each([
    ['onto the longest run of its suit', ['2C 7H', '', '8S', '8H', '9H 8H'], 4],
    ['else onto any card, the leftmost', ['2C 7H', '', '8S', '9D 8D'], 2],
    ['else onto an empty pile', ['2C | 7H', '9S', ''], 2],
    ['nowhere if it would only swap one empty pile for another', ['7H', ''], undefined],
    ['nowhere if it has no place', ['7H'], undefined],
  ])('%s', (_, piles, place) => {
    expect(bestMove(table(piles), TOP_OF_FIRST)?.to).toBe(place);
  });
});

test('a tap on a card with no place sends as little more of its run as has one', () => {
  const position = table(['9H 8H 7H', 'TS', '9S']);
  expect(bestMove(position, TOP_OF_FIRST)).toEqual({ kind: 'move', from: 0, to: 2, count: 2 });
});
