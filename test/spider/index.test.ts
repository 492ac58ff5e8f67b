import * as spider from '../../src/spider';
import { LAST_MOVE } from '../support/spider';

const { deal, legalMoves, play, readLayout, solve, writeLayout } = spider;

describe('applet-games/spider', () => {
  test('deals four suits by default', () => {
    expect(spider.describe(deal(1))).toMatchObject({ deal: 1, suits: 4 });
    expect(spider.describe(deal(1, 2)).suits).toBe(2);
  });

  test('reads, plays and writes a layout, and leaves the one it was given alone', () => {
    const start = readLayout(LAST_MOVE);
    expect(spider.describe(play(start, '2-1'))).toMatchObject({ status: 'won', score: 999 });
    expect(writeLayout(start)).toBe(LAST_MOVE.replace('/ AS', '/ | AS'));
  });

  test('lists every legal action as a text for play()', () => {
    const moves = legalMoves(play(deal(1), 'bury-3'));
    expect(moves.sort().join(' ')).toBe('10-5x1 2-4x1 4-7x1 4-8x1 6-1x1 6-3x1 9-1x1 9-3x1 deal');
  });

  test.each([
    ['deal must be a whole number from 1 to 2147483647, not 0.', () => deal(0)],
    ['suits must be 1, 2 or 4, not 3.', () => deal(1, 3)],
    ['needs 11 or 12', () => readLayout('AS')],
    ['Action 1, "1-2": 8♥ cannot go on 10♥', () => play(deal(1), '1-2')],
  ])('throws: %s', (cause, call) => {
    expect(call).toThrow(cause);
  });
});

describe('solve', () => {
  const start = readLayout(LAST_MOVE);

  test('gives a win that play() accepts, and says whether it earns the bonus', async () => {
    const { outcome, moves, bonus } = await solve(start, { bonus: true });
    expect([outcome, bonus]).toEqual(['solved', true]);
    expect(spider.describe(play(start, moves)).status).toBe('won');
  });

  test('answers unknown when aborted', async () => {
    const solution = await solve(deal(1), { signal: AbortSignal.abort() });
    expect(solution).toEqual({ outcome: 'unknown', moves: '', optimal: false, bonus: false });
  });

  test('rejects a bad time limit', async () => {
    await expect(solve(start, { timeLimit: NaN })).rejects.toThrow('timeLimit');
  });
});
