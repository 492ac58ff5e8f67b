import { SUIT_COUNTS } from '../../../src/spider/cards';
import { dealPosition } from '../../../src/spider/deal';
import { unseenCards } from '../../../src/spider/hints/foresight';
import { sightOf } from '../../../src/spider/hints/sight';
import { writeLayout } from '../../../src/spider/layout';
import { writeCard } from '../../../src/spider/notation';
import { ONLY_BURYING, layout } from './helpers';

test.each([
  ...SUIT_COUNTS.map((suits) => [`a deal of ${suits} suits`, dealPosition(1, suits)] as const),
  ['a game with runs put away', ONLY_BURYING],
  ['a layout of diamonds and hearts', layout(writeLayout(dealPosition(1, 2)).replaceAll('S', 'D'))],
])('the unseen cards are counted from the sight alone, in %s', (_, position) => {
  const unseen = [...position.piles.flatMap(({ hidden }) => hidden), ...position.stock];
  expect(unseenCards(sightOf(position)).map(writeCard).sort()).toEqual(
    unseen.map(writeCard).sort(),
  );
});
