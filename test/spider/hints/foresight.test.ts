import { SUIT_COUNTS } from '../../../src/spider/cards';
import { dealPosition } from '../../../src/spider/deal';
import { unseenCards, withForesight } from '../../../src/spider/hints/foresight';
import { sightOf } from '../../../src/spider/hints/sight';
import { FULL_SKILL, choosePlans } from '../../../src/spider/hints/strategy';
import { writeLayout } from '../../../src/spider/layout';
import { writeCard } from '../../../src/spider/notation';
import { ONLY_BURYING, finish, layout } from './helpers';

test.each([
  ...SUIT_COUNTS.map((suits) => [`a deal of ${suits} suits`, dealPosition(1, suits)] as const),
  ['a game with runs put away', ONLY_BURYING],
  ['a layout of diamonds and hearts', layout(writeLayout(dealPosition(1, 2)).replaceAll('S', 'D'))],
])('the unseen cards are counted from the sight alone, in %s', (_, position) => {
  const unseen = [...position.piles.flatMap(({ hidden }) => hidden), ...position.stock];
  const counted = unseenCards(sightOf(position)).flatMap(({ card, copies }) =>
    Array(copies).fill(card),
  );
  expect(counted.map(writeCard).sort()).toEqual(unseen.map(writeCard).sort());
});

describe('foresight', () => {
  const sight = sightOf(dealPosition(1, 2));
  const [first, second] = finish(choosePlans(sight, { ...FULL_SKILL, foresight: 0 }));
  const rivals = [first, { ...second, value: first.value - 1 }];

  /** The idea chosen when the next plan's value is `valueOf(pile, rank)` of the card turned up. */
  function chosenIf(valueOf, plans = rivals) {
    function* planAhead({ piles }) {
      yield 0;
      const pile = piles.findIndex(({ hidden }, place) => hidden < sight.piles[place].hidden);
      const value = valueOf(pile, piles[pile].low);
      return value === null ? [] : [{ ...first, value, cost: 0 }];
    }
    return finish(withForesight(plans, sight, planAhead))[0].idea;
  }

  test('takes the best mean chance, not the best luck', () => {
    const luckyKing = (rank) => (rank === 13 ? 9000 : -500);
    expect(chosenIf((pile, rank) => (pile === first.idea ? luckyKing(rank) : 0))).toBe(second.idea);
    expect(chosenIf((pile, rank) => (pile === first.idea ? 0 : luckyKing(rank)))).toBe(first.idea);
  });

  test('counts a card that leaves no plan as a loss', () => {
    const risky = (rank) => (rank < 7 ? null : 500);
    expect(chosenIf((pile, rank) => (pile === first.idea ? risky(rank) : 0))).toBe(second.idea);
  });

  test('makes no guess for a plan that is far behind', () => {
    const plans = [first, { ...second, value: first.value - 1000 }];
    expect(chosenIf((pile) => (pile === first.idea ? 0 : 9000), plans)).toBe(first.idea);
  });
});
