import { followPlans } from '../../../bench/spider/playing';
import { stepsOf } from '../../../src/game/rules';
import type { Search } from '../../../src/game/search';
import { dealPosition } from '../../../src/spider/deal';
import { WEIGHTS } from '../../../src/spider/hints/weights';
import { isWon, type Position } from '../../../src/spider/position';
import { spiderRules } from '../../../src/spider/rules';
import { earnsBonus, scoreOf } from '../../../src/spider/score';
import { searchWin, type SpiderSolution } from '../../../src/spider/solver';
import { LAST_MOVE, after, layout } from '../../support/spider';
import * as layouts from './layouts';
import { fewestMoves, isSplit } from './referee';

/** Effort is limited in positions, so that a slow machine gives the same answers. */
const MOST_POSITIONS = 5_000_000;

function start(position: Position, bonus = false): Search<SpiderSolution> {
  return searchWin({ position, timeLimit: Infinity, bonus });
}

function finish(search: Search<SpiderSolution>): SpiderSolution {
  for (;;) {
    const slice = search.next();
    if (slice.done) return slice.value;
    if (slice.value.positions > MOST_POSITIONS) return slice.value.best;
  }
}

/** Goes on only until the search has a win to give. */
function firstWin(search: Search<SpiderSolution>): SpiderSolution {
  for (;;) {
    const slice = search.next();
    if (slice.done) return slice.value;
    const { best, positions } = slice.value;
    if (best.outcome === 'solved' || positions > MOST_POSITIONS) return best;
  }
}

function expectWin(position: Position, solution: SpiderSolution): Position {
  expect(solution.outcome).toBe('solved');
  const end = after(position, solution.moves);
  expect(isWon(end)).toBe(true);
  expect(solution.bonus).toBe(earnsBonus(end));
  return end;
}

function withRuleSpent(position: Position): Position {
  return { ...position, buried: 0 };
}

describe('a win', () => {
  test.each([1, 2, 4] as const)('is found for a deal of %i suits, and then shortened', (suits) => {
    const position = dealPosition(1001, suits);
    const search = start(position);
    const first = expectWin(position, firstWin(search));
    const solution = finish(search);
    expect(expectWin(position, solution).moveCount).toBeLessThan(first.moveCount);
    expect(solution.optimal).toBe(false);
  });

  test('is found in mid-game, with the special rule spent', () => {
    const position = after(dealPosition(1002, 2), 'bury-1 deal deal');
    expectWin(position, firstWin(start(position)));
  });

  test.each(['ONE_TALL_PILE', 'NINE_DEALS_TO_COME', 'STACKED_RUNS'] as const)(
    'is found for the layout %s',
    (name) => {
      const position = layout(layouts[name]);
      expectWin(position, firstWin(start(position)));
    },
  );

  test('is found where only burying wins', () => {
    const position = layout(layouts.NEEDS_BURYING);
    expect(fewestMoves(withRuleSpent(position))).toBeNull();
    expectWin(position, finish(start(position)));
    expect(finish(start(withRuleSpent(position))).outcome).toBe('impossible');
  });

  test('is found where only splitting a run wins', () => {
    const position = withRuleSpent(layout(layouts.NEEDS_SPLITTING));
    expect(fewestMoves(position, (from, action) => !isSplit(from, action))).toBeNull();
    expectWin(position, finish(start(position)));
  });

  test('is called optimal when every shorter line has been tried', () => {
    expect(finish(start(layout(LAST_MOVE)))).toEqual({
      outcome: 'solved',
      moves: '2-1x1',
      optimal: true,
      bonus: true,
    });
  });

  test('takes no move in a game already won', () => {
    const won = after(layout(LAST_MOVE), '2-1');
    expect(finish(start(won))).toMatchObject({ outcome: 'solved', moves: '', optimal: true });
  });
});

describe('a loss', () => {
  test.each([
    ['a layout with moves left', layout(layouts.LOST_WITH_MOVES_LEFT)],
    ['a deal dealt out at once', after(dealPosition(1008, 4), 'deal deal deal deal deal')],
    ['a game with a deal to come', after(dealPosition(1060, 4), 'bury-1 deal deal deal deal')],
  ])('is proved for %s, as the real rules confirm', (_, position) => {
    expect(finish(start(position))).toEqual({
      outcome: 'impossible',
      moves: '',
      optimal: false,
      bonus: false,
    });
    expect(fewestMoves(position)).toBeNull();
  });

  test('is proved when too few cards are left to deal on', () => {
    expect(finish(start(layout(layouts.STRANDED_STOCK))).outcome).toBe('impossible');
  });

  test('is not claimed because beams have failed', () => {
    const search = start(withRuleSpent(dealPosition(14934, 4)));
    let slice = search.next();
    while (!slice.done && slice.value.positions < 500_000) slice = search.next();
    expect(slice).toMatchObject({ done: false, value: { best: { outcome: 'unknown' } } });
  });
});

describe('the bonus', () => {
  test('is taken only when asked for, if it costs moves', () => {
    const position = layout(layouts.BONUS_TAKES_LONGER);
    const plain = finish(start(position));
    const withBonus = finish(start(position, true));
    expect(plain.bonus).toBe(false);
    expect(withBonus).toMatchObject({ bonus: true, optimal: false });
    expect(expectWin(position, plain).moveCount).toBe(3);
    expect(expectWin(position, withBonus).moveCount).toBeGreaterThan(3);
  });

  test('is won in a whole deal, with a plain win to fall back on meanwhile', () => {
    const position = dealPosition(1003, 4);
    const search = start(position, true);
    expect(earnsBonus(expectWin(position, firstWin(search)))).toBe(false);
    expect(earnsBonus(expectWin(position, finish(search)))).toBe(true);
  });

  test('gives way to a plain win once it is forfeited', () => {
    const position = layout(layouts.BONUS_FORFEITED);
    expect(earnsBonus(expectWin(position, finish(start(position, true))))).toBe(false);
  });
});

test('with every card face up, a search ends soon and takes the bonus where it can be had', () => {
  const skill = { weights: WEIGHTS, effort: 500, foresight: 0 };
  const endings = [1001, 1002, 1003, 1004, 1005, 1006].flatMap((deal) => {
    const opening = dealPosition(deal, 2);
    const { actions, end } = followPlans(opening, skill);
    const line = [...stepsOf(spiderRules, opening, actions)].map((step) => step.after);
    const position = line.find(
      ({ stock, piles }) => !stock.length && piles.every(({ hidden }) => !hidden.length),
    );
    return position && isWon(end) ? { position, end } : [];
  });
  expect(endings.filter(({ end }) => earnsBonus(end))).not.toEqual([]);
  for (const { position, end } of endings) {
    const search = start(position, true);
    let slice = search.next();
    while (!slice.done && slice.value.positions < 1_000_000) slice = search.next();
    expect(slice.done).toBe(true);
    const win = expectWin(position, slice.value as SpiderSolution);
    expect(scoreOf(win)).toBeGreaterThanOrEqual(scoreOf(end) - 2);
  }
});

test('searches that take turns do not disturb each other', () => {
  const position = dealPosition(1004, 2);
  const [search, other] = [start(position), start(dealPosition(1005, 4))];
  for (let turn = 0; turn < 20; turn++) {
    search.next();
    other.next();
  }
  expect(firstWin(search)).toEqual(firstWin(start(position)));
});
