import { buriablePiles, isStockStranded, legalActions } from '../../src/spider/moves';
import { writeAction } from '../../src/spider/notation';
import { dealsLeft } from '../../src/spider/position';
import { statusOf } from '../../src/spider/state';
import { LAST_MOVE, TEN_NINES, after, downTo, layout } from '../support/spider';
import { pilesOf, refusal, table } from '../support/spider';

const played = (piles, moves) => pilesOf(after(table(piles), moves), piles.length);

describe('moving cards', () => {
  test('a card goes onto one a rank higher, whatever its suit', () => {
    expect(played(['7H', '8H'], '1-2')).toEqual(['', '8H 7H']);
    expect(played(['7H', '8S'], '1-2')).toEqual(['', '8S 7H']);
  });

  test.each(['9H', '7S', '6H'])('a seven does not go onto %s', (onto) => {
    expect(refusal(table(['7H', onto]), '1-2')).toMatch('7♥ cannot go on');
  });

  test('a run of one suit moves whole', () => {
    expect(played(['2C 7H 6H 5H', '8S'], '1-2x3')).toEqual(['2C', '8S 7H 6H 5H']);
  });

  test('any top part of a run moves', () => {
    expect(played(['7H 6H 5H', '7S'], '1-2x2')).toEqual(['7H', '7S 6H 5H']);
  });

  test("it is the run's highest card that must fit", () => {
    expect(refusal(table(['7H 6H 5H', '6S']), '1-2x3')).toMatch('7♥ cannot go on 6♠');
  });

  test.each([
    ['of mixed suits', '7H 6S'],
    ['with a rank missing', '7H 5H'],
    ['with the highest on top', '6H 7H'],
    ['that wrap round from ace to king', 'AH KH'],
    ['of which one is face down', '7H | 6H'],
  ])('cards %s are no run', (_, pile) => {
    expect(refusal(table([pile, '']), '1-2x2')).toMatch('the run on pile 1 has 1 card.');
  });

  test('a king does not go onto an ace', () => {
    expect(refusal(table(['KH', 'AH']), '1-2')).toMatch('K♥ cannot go on A♥');
  });

  test('any run, or any top part of it, goes onto an empty pile', () => {
    expect(played(['KH QH', ''], '1-2x2')).toEqual(['', 'KH QH']);
    expect(played(['5H 4H', ''], '1-2x1')).toEqual(['5H', '4H']);
  });

  test('a face-down card left on top turns up at once, and only that one', () => {
    expect(played(['2C 3C | 7H', '8S'], '1-2')).toEqual(['2C | 3C', '8S 7H']);
  });

  test('nothing moves from an empty pile, or onto its own', () => {
    expect(refusal(table(['', '8S']), '1-2')).toMatch('Pile 1 is empty.');
    expect(refusal(table(['8S 7S']), '1-1x1')).toMatch('already on that pile');
  });
});

describe('the stock', () => {
  const stock = `AH 2H 3H 4H 5H 6H 7H 8H 9H TH ${TEN_NINES}`;

  test('deals one face-up card onto each pile, pile 1 first', () => {
    const dealt = after(table([], { stock }), 'deal');
    expect(pilesOf(dealt)).toEqual([...'A23456789T'].map((rank) => `KC ${rank}H`));
    expect(dealsLeft(dealt)).toBe(1);
  });

  test('does not deal while a pile is empty', () => {
    expect(refusal(table(['AS', 'AS', ''], { stock }), 'deal')).toMatch('while pile 3 is empty');
  });

  test('does not deal when it is empty', () => {
    expect(refusal(table([], { stock }), 'deal deal deal')).toMatch(/^Action 3.*stock is empty/);
  });

  test('is stranded when fewer than ten cards are left to fill the piles', () => {
    const positions = [
      table([], { stock: TEN_NINES, completed: 'SSSSSSS' }),
      table([], { stock: TEN_NINES, completed: 'SSSSSS' }),
      table([], { completed: 'SSSSSSSS' }),
    ];
    expect(positions.map(isStockStranded)).toEqual([true, false, false]);
  });
});

describe('the special rule', () => {
  test('sends a lone face-up card face down to the bottom, and the next card turns up', () => {
    expect(played(['2C 3C | 7H'], 'bury-1')).toEqual(['7H 2C | 3C']);
    expect(played(['3C | 7H'], 'bury-1')).toEqual(['7H | 3C']);
  });

  test('serves once a game', () => {
    expect(refusal(table(['2C | 7H', '2C | 7H']), 'bury-1 bury-2')).toMatch('already been used');
  });

  test('needs the card to be the only face-up one of its pile', () => {
    expect(refusal(table(['2C | 8H 7H']), 'bury-1')).toMatch('pile 1 has several');
    expect(refusal(table(['']), 'bury-1')).toMatch('Pile 1 is empty.');
  });

  test('needs a face-down card to turn up', () => {
    expect(refusal(table(['7H']), 'bury-1')).toMatch('no face-down card');
  });

  test('is offered on just the piles where it is legal', () => {
    const start = table(['2C | 7H', '7H', '2C | 8H 7H', '2C | 5H']);
    expect([start, after(start, 'bury-4')].map(buriablePiles)).toEqual([[0, 3], []]);
  });
});

describe('being stuck', () => {
  test('means that no move, deal or bury is legal', () => {
    expect(statusOf(table([]))).toBe('stuck');
    expect(statusOf(after(table(['2C | 7H']), 'bury-1'))).toBe('stuck');
  });

  test.each([
    ['a move', table(['7H', '8S']), '1-2x1'],
    ['a deal', table([], { stock: TEN_NINES }), 'deal'],
    ['a bury', table(['2C | 7H']), 'bury-1'],
  ])('is not the case while %s is left', (_, position, action) => {
    expect(statusOf(position)).toBe('playing');
    expect(legalActions(position).map(writeAction)).toEqual([action]);
  });

  test('is not the case when a run must be split to fill a pile before a deal', () => {
    const position = table([downTo(12, 'H'), ''], { stock: TEN_NINES });
    expect(statusOf(position)).toBe('playing');
    expect(dealsLeft(after(position, '1-2x1 deal'))).toBe(0);
  });

  test('is not the case in a won game', () => {
    expect(statusOf(after(layout(LAST_MOVE), '2-1'))).toBe('won');
  });
});
