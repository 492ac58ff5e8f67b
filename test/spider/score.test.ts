import { isWon } from '../../src/spider/position';
import { bonusStillPossible, scoreOf } from '../../src/spider/score';
import { LAST_MOVE, TEN_NINES, after, downTo, layout, table } from '../support/spider';

/** Wins in one move, with the runs put away in this order. */
function winWith(order) {
  const last = order.at(-1);
  const start = layout(`| ${downTo(2, last)} / A${last} ${'/'.repeat(10)} ${order.slice(0, -1)}`);
  return after(start, '2-1');
}

describe('the score', () => {
  const start = table(['7H 6H', '8S', '2C | 4D'], { stock: TEN_NINES });

  test.each([
    ['starts at 0', '', 0],
    ['loses 1 for a move, however many cards it takes', '1-2x2', 1],
    ['loses 1 for the special rule, which counts as a move', 'bury-3', 1],
    ['loses nothing for a deal, which is not a move', 'deal', 0],
  ])('%s', (_, moves, count) => {
    const end = after(start, moves);
    expect([scoreOf(end), end.moveCount]).toEqual([0 - count, count]);
  });

  test('gains 100 for a complete run', () => {
    expect(scoreOf(after(table([downTo(2, 'H'), 'AH']), '2-1'))).toBe(99);
  });
});

test('the game is won when all the cards are gone', () => {
  const start = layout(LAST_MOVE);
  expect([start, after(start, '2-1')].map(isWon)).toEqual([false, true]);
});

describe('the bonus of 200', () => {
  test.each(['HHSSCCDD', 'DDCCHHSS', 'HHHHSSSS', 'SSSSSSSS'])(
    "is earned when each suit's runs are in one block: %s",
    (order) => {
      expect(scoreOf(winWith(order))).toBe(999);
    },
  );

  test.each(['HSSHCCDD', 'HHSSCDCD', 'SHHCCDDS', 'HHSSHHSS', 'SSSHHHHS'])(
    'is not earned when a suit is split: %s',
    (order) => {
      expect(scoreOf(winWith(order))).toBe(799);
    },
  );

  test('comes only with the win', () => {
    expect(scoreOf(layout(LAST_MOVE))).toBe(700);
  });

  test('is out of reach as soon as a suit is left before its last run', () => {
    const isPossible = (order, suits) => bonusStillPossible({ completed: [...order], suits });
    expect([isPossible('', 4), isPossible('HHS', 4)]).toEqual([true, true]);
    expect([isPossible('HS', 4), isPossible('HHS', 2)]).toEqual([false, false]);
  });
});
