import { beforeAll, describe, expect, test } from '@jest/globals';
import { SUIT_COUNTS, runLength } from '../../../src/spider/cards';
import { dealPosition } from '../../../src/spider/deal';
import { searchHint, type HintReason } from '../../../src/spider/hints';
import { isDeadEnd } from '../../../src/spider/hints/dead-end';
import { sightOf } from '../../../src/spider/hints/sight';
import { isStockStranded, type Move } from '../../../src/spider/moves';
import { isEmpty, isWon, type Position } from '../../../src/spider/position';
import { appearance, finish, followHints, hintFor, type Turn } from './helpers';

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

  test('is the same however the unseen cards lie', () => {
    for (let turn = 0; turn < turns.length; turn += 20) {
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
