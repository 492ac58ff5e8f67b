import { describe, expect, test } from '@jest/globals';
import { playGreedily } from '../../../bench/spider/greedy-player';
import { dealPosition } from '../../../src/spider/deal';
import { isDeadEnd } from '../../../src/spider/hints/dead-end';
import { legalActions } from '../../../src/spider/moves';
import type { Position } from '../../../src/spider/position';
import { ONLY_BURYING, after, appearance, layout } from './helpers';

function cardsOutOfPlay({ piles, completed }: Position): string {
  return `${piles.map(({ hidden }) => hidden.length)} ${completed.length}`;
}

/** A plain search through the real rules; `undefined` if it meets over `limit` positions. */
function leadsNowhere(start: Position, limit: number): boolean | undefined {
  const met = new Map([[appearance(start), start]]);
  for (const position of met.values()) {
    for (const action of legalActions(position)) {
      if (action.kind === 'bury') continue;
      const next = after(position, action);
      if (action.kind === 'deal' || cardsOutOfPlay(next) !== cardsOutOfPlay(start)) return false;
      met.set(appearance(next), next);
    }
    if (met.size > limit) return undefined;
  }
  return true;
}

describe('against an exhaustive search, where a greedy player stops', () => {
  const ends = ([2, 4] as const).flatMap((suits) =>
    Array.from({ length: 50 }, (_, index) => playGreedily(dealPosition(1001 + index, suits))),
  );

  test('every dead end is one', () => {
    const deadEnds = ends.filter(isDeadEnd);
    expect(deadEnds.length).toBeGreaterThan(20);
    for (const position of deadEnds) expect(leadsNowhere(position, Infinity)).toBe(true);
  });

  test('small cases are all decided, either way', () => {
    const verdicts = ends.map((position) => leadsNowhere(position, 100));
    expect(verdicts).toContain(false);
    ends.forEach((position, index) => {
      if (verdicts[index] !== undefined) expect(isDeadEnd(position)).toBe(verdicts[index]);
    });
  });
});

const STOCK = 'TS 9S 8S 7S 6S 5S 4S 3S 2S AS';

test.each([
  ['a fresh deal', false, dealPosition(1, 4)],
  ['a win', false, layout(`${'/'.repeat(11)} SSSSSSSS`)],
  ['only the special rule left', true, ONLY_BURYING],
  ['a run to complete', false, layout(`| KS QS JS / | ${STOCK} ${'/'.repeat(10)} SSSSSSS`)],
  ['a stranded stock', true, layout(`| KS QS JS ${'/'.repeat(10)} ${STOCK} / SSSSSSS`)],
  [
    'the same with a card to turn',
    false,
    layout(`KS | QS JS ${'/'.repeat(10)} ${STOCK} / SSSSSSS`),
  ],
  [
    'a deal after splitting',
    false,
    layout(`| KS QS JS / | KS QS JS / | ${STOCK} ${'/'.repeat(8)} ${STOCK} / SSSSSS`),
  ],
])('%s: %s', (_, expected, position) => {
  expect(isDeadEnd(position)).toBe(expected);
});
