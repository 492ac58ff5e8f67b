import { describe, expect, test } from '@jest/globals';
import { isStockStranded, legalActions } from '../../../src/spider/moves';
import { writeAction } from '../../../src/spider/notation';
import { isWon } from '../../../src/spider/position';
import { earnsBonus } from '../../../src/spider/score';
import { BONUS_TAKES_LONGER } from '../solver/layouts';
import { ONLY_BURYING, after, appearance, followHints, hintFor, layout } from './helpers';

const KING_TO_TWO = '| KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
const ONE_MOVE_FROM_A_WIN = layout(`${KING_TO_TWO} / AS / / / / / / / / / / H H D D C C S`);

test('one move from a win, the hint is that move', () => {
  expect(hintFor(ONE_MOVE_FROM_A_WIN)).toEqual({
    action: { kind: 'move', from: 1, to: 0, count: 1 },
    reason: 'completes-run',
    plan: [{ kind: 'move', from: 1, to: 0, count: 1 }],
    purpose: { kind: 'completes-run', suit: 'S', emptyPiles: 10 },
    rank: 0,
  });
});

describe('the fewer-than-ten-cards trap', () => {
  const start = layout(`
    ${KING_TO_TWO} / AS / KS / QS / JS / / / / / /
    TS 9S 8S 7S 6S 5S 4S 3S 2S AS / S S S S S S`);
  const trapped = after(start, { kind: 'move', from: 1, to: 0, count: 1 });

  test('is avoided, and the game won', () => {
    expect(isStockStranded(trapped)).toBe(true);
    const turns = followHints(start);
    expect(turns.filter((turn) => isStockStranded(turn.after))).toEqual([]);
    expect(isWon(turns.at(-1)!.after)).toBe(true);
  });

  test('leaves nothing useful once sprung', () => {
    expect(hintFor(trapped)).toBeNull();
  });
});

test('runs are split to fill the empty piles when that is the only way to deal', () => {
  const run = '| KS QS JS TS 9S 8S 7S 6S';
  const start = layout(`${run} / ${run} ${'/'.repeat(9)} ${'5S 4S 3S 2S AS '.repeat(2)} / SSSSSS`);
  const turns = followHints(start);
  const reasons = turns.slice(0, 9).map(({ reason }) => reason);
  expect(reasons).toEqual([...Array(8).fill('fills-pile'), 'deal']);
  expect(isWon(turns.at(-1)!.after)).toBe(true);
});

describe('the special rule', () => {
  test('is spent when nothing else helps', () => {
    expect(legalActions(ONLY_BURYING).map(writeAction)).toEqual(['bury-1']);
    expect(hintFor(ONLY_BURYING)).toMatchObject({
      action: { kind: 'bury', pile: 0 },
      reason: 'bury',
      purpose: { kind: 'bury', pile: 0 },
    });
  });

  test('is not offered twice', () => {
    expect(hintFor({ ...ONLY_BURYING, buried: 0 })).toBeNull();
  });
});

const ALL_IN_SIGHT = layout(BONUS_TAKES_LONGER.replace('AS AH', '| AS AH'));

test('with every card in sight, hints take the bonus though it costs moves', () => {
  expect(earnsBonus(followHints(ALL_IN_SIGHT).at(-1)!.after)).toBe(true);
});

test('hints still win for a player who strays from their plan', () => {
  const start = ALL_IN_SIGHT;
  const astray = after(start, { kind: 'move', from: 2, to: 9, count: 3 });
  const turns = followHints(astray, 100, [start]);
  expect(isWon(turns.at(-1)!.after)).toBe(true);
  expect(turns.map((turn) => appearance(turn.after))).not.toContain(appearance(start));
});

describe('there is no hint', () => {
  test('after a win', () => {
    expect(hintFor(followHints(ONE_MOVE_FROM_A_WIN)[0].after)).toBeNull();
  });

  test('when the moves that are left lead nowhere', () => {
    const position = layout(`
      | 2S KS / | 3S 4S 5S 8S KS / | 9S TS JS QS 2S KS / | 3S 4S 5S 6S AS / | 8S 9S TS JS QS AS /
      | 2S 3S 4S AS / | 5S 6S 7S 6S / | 9S 7S / | TS 7S / | QS 8S JS / / S S S S S`);
    expect(legalActions(position)).not.toEqual([]);
    expect(hintFor(position)).toBeNull();
  });
});

test('a position already met is not returned to, even on the best way on', () => {
  const detour = after(ONE_MOVE_FROM_A_WIN, { kind: 'move', from: 0, to: 2, count: 1 });
  const back = { kind: 'move', from: 2, to: 0, count: 1 };
  const hint = hintFor(detour, [ONE_MOVE_FROM_A_WIN]);
  expect(hint).not.toBeNull();
  expect(hint?.action).not.toEqual(back);
});

test('a layout may hide more cards, and keep more stock, than a deal', () => {
  const suit = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS ';
  const stock = `${suit.repeat(6)} KS QS`;
  const start = layout(`${suit} / JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS ${'/'.repeat(9)} ${stock}`);
  const reasons = followHints(start, 60).map(({ reason }) => reason);
  expect(reasons).toContain('turns-up-card');
  expect(reasons).toContain('deal');
});
