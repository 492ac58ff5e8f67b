import { beforeAll, describe, expect, test } from '@jest/globals';
import { SUIT_COUNTS, runLength } from '../../../src/spider/cards';
import { dealPosition } from '../../../src/spider/deal';
import { searchHint, type PlannedHint, type HintReason } from '../../../src/spider/hints';
import { isDeadEnd } from '../../../src/spider/hints/dead-end';
import { sightOf } from '../../../src/spider/hints/sight';
import { isStockStranded, type Move } from '../../../src/spider/moves';
import { isEmpty, isWon, type Position } from '../../../src/spider/position';
import { after, appearance, finish, followHints, hintFor, type Turn } from './helpers';

/** Moves every unseen card `places` along, and changes all else that the player cannot see. */
function withUnseenCardsMoved(position: Position, places: number): Position {
  const unseen = position.piles.flatMap(({ hidden }) => hidden).concat(position.stock);
  unseen.push(...unseen.splice(0, places));
  const piles = position.piles.map(({ hidden, cards }) => ({
    hidden: unseen.splice(0, hidden.length),
    cards: cards.map((card) => ({ ...card, key: card.key + places })),
  }));
  return { ...position, deal: null, piles, stock: unseen };
}

function isTrue(reason: HintReason, { action, before, after }: Turn): boolean {
  if (action.kind !== 'move') return reason === action.kind;
  const { from, to, count }: Move = action;
  const facts: Partial<Record<HintReason, boolean>> = {
    'completes-run': after.completed.length > before.completed.length,
    'turns-up-card': after.piles[from].hidden.length < before.piles[from].hidden.length,
    'empties-pile': isEmpty(after.piles[from]),
    'joins-suit': runLength(after.piles[to].cards) > count,
    'fills-pile': isEmpty(before.piles[to]) && before.stock.length > 0,
    prepares: true,
  };
  return facts[reason] ?? false;
}

/** What a plan's last action does by the real rules. No earlier one may advance the game. */
function purposeByTheRules(start: Position, { plan }: PlannedHint): object {
  const progressOf = ({ piles, stock, completed, buried }: Position): string =>
    `${piles.map(({ hidden }) => hidden.length)} ${stock.length} ${completed} ${buried}`;
  const before = plan.slice(0, -1).reduce(after, start);
  expect(progressOf(before)).toBe(progressOf(start));
  const last = plan.at(-1)!;
  if (last.kind === 'deal') return { kind: 'deal', emptyPiles: 0 };
  const end = after(before, last);
  const emptyPiles = end.piles.filter(isEmpty).length;
  if (last.kind === 'bury') return { ...last, emptyPiles };
  const suit = end.completed[before.completed.length];
  if (suit) return { kind: 'completes-run', suit, emptyPiles };
  const pile = end.piles.findIndex(
    ({ hidden }, index) => hidden.length < before.piles[index].hidden.length,
  );
  return { kind: 'turns-up-card', pile, emptyPiles };
}

describe.each(SUIT_COUNTS)('following hints at %i suits', (suits) => {
  let turns: Turn[];

  // This also shows that each hint is legal, since the real rules play it.
  beforeAll(() => {
    turns = followHints(dealPosition(1001, suits));
  });

  test('ends, and never comes back to a position', () => {
    expect(turns.length).toBeLessThan(1000);
    expect(new Set(turns.map(({ after }) => appearance(after))).size).toBe(turns.length);
  });

  test('uses the whole stock, and never strands it', () => {
    expect(turns.at(-1)?.after.stock).toEqual([]);
    expect(turns.filter(({ after }) => isStockStranded(after))).toEqual([]);
  });

  if (suits === 1) test('wins', () => expect(isWon(turns.at(-1)!.after)).toBe(true));

  test('gives true reasons', () => {
    expect(turns.filter((turn) => !isTrue(turn.reason, turn))).toEqual([]);
  });

  test('gives plans that do what their purpose says', () => {
    for (const turn of turns) expect(turn.purpose).toEqual(purposeByTheRules(turn.before, turn));
  });

  test('keeps to a plan once begun', () => {
    turns.forEach(({ action, plan }, index) => {
      expect(plan[0]).toEqual(action);
      if (plan.length > 1) expect(turns[index + 1].plan).toEqual(plan.slice(1));
    });
  });

  test('has other ideas, each with its own purpose, and then the first again', () => {
    const { before } = turns[0];
    const ideas: PlannedHint[] = [];
    do ideas.push(finish(searchHint(sightOf(before), { skip: ideas.length }))!);
    while (ideas.at(-1)!.rank === ideas.length - 1);
    expect(ideas.pop()).toEqual(ideas[0]);
    expect(ideas.length).toBeGreaterThan(2);
    const goals = ideas.map(({ purpose }) => JSON.stringify({ ...purpose, emptyPiles: 0 }));
    expect(new Set(goals).size).toBe(ideas.length);
    for (const idea of ideas) expect(idea.purpose).toEqual(purposeByTheRules(before, idea));
  });

  test('is the same however the unseen cards lie', () => {
    for (let turn = 0; turn < turns.length; turn += 40) {
      const { before } = turns[turn];
      expect(hintFor(withUnseenCardsMoved(before, 1 + (turn % 7)))).toEqual(hintFor(before));
    }
  });

  test('meets no dead end unless it then buries', () => {
    const inDeadEnd = turns.filter(({ before }) => isDeadEnd(before) && before.buried !== null);
    expect(inDeadEnd).toEqual([]);
  });
});

test('searches may take turns, on sights that were cloned', () => {
  const positions = [1001, 1002].map((deal) => followHints(dealPosition(deal, 2), 30)[29].after);
  const searches = positions.map((position) => searchHint(structuredClone(sightOf(position, []))));
  for (const search of searches) expect(search.next().done).toBe(false);
  expect(searches.map(finish)).toEqual(positions.map((position) => hintFor(position)));
});
