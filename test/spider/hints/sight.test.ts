import { describe, expect, test } from '@jest/globals';
import { dealPosition } from '../../../src/spider/deal';
import { completedRuns, sightOf } from '../../../src/spider/hints/sight';
import type { Position } from '../../../src/spider/position';
import { ONLY_BURYING, after, layout } from './helpers';

describe('a sight', () => {
  test('holds faces and counts, and no keys, deal number or unseen card', () => {
    const { piles, ...rest } = sightOf(dealPosition(1, 4), []);
    expect(piles[0]).toStrictEqual({ hidden: 5, cards: [{ rank: 8, suit: 'H' }] });
    expect(rest).toStrictEqual({ dealsLeft: 5, canBury: true, met: [] });
  });

  test('tells how many runs are put away', () => {
    expect(completedRuns(sightOf(dealPosition(1, 4), []))).toBe(0);
    expect(completedRuns(sightOf(ONLY_BURYING, []))).toBe(5);
  });
});

describe('the tables met', () => {
  const start = layout(`
    KS QS JS TS 9S 8S 7S 6S | 5S / 4S / 3S / 2S / AS / KS / QS / JS / / /
    TS 9S 8S 7S 6S 5S 4S 3S 2S AS / S S S S S S`);
  const shift = (position: Position, from: number, to: number): Position =>
    after(position, { kind: 'move', from, to, count: 1 });

  test('come newest first', () => {
    const second = shift(start, 4, 3);
    const { met } = sightOf(shift(second, 7, 6), [second, start]);
    expect(met).toEqual([second, start].map((position) => sightOf(position, []).piles));
  });

  test.each([
    ['a card turned up', start, shift(start, 0, 8)],
    ['the special rule', start, after(start, { kind: 'bury', pile: 0 })],
    ['a deal', dealPosition(1, 4), after(dealPosition(1, 4), { kind: 'deal' })],
  ])('stop at %s, and nothing earlier is read', (_, before, position) => {
    function* earlier(): Generator<Position> {
      yield before;
      throw new Error('Read too far.');
    }
    expect(sightOf(position, earlier()).met).toEqual([]);
  });
});
