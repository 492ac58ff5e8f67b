import { MAX_DEAL, dealPosition, randomDeal } from '../../src/spider/deal';
import { writeLayout } from '../../src/spider/layout';
import { writeCard } from '../../src/spider/notation';
import { dealsLeft } from '../../src/spider/position';
import { forAll } from '../support/properties';
import { cardsOf, deals, downTo } from '../support/spider';

describe('a new game', () => {
  test('has six cards in piles 1, 4, 7 and 10 and five in the others, only the top one up', () => {
    forAll([deals], ({ piles }) => {
      expect(piles.map(({ hidden }) => hidden.length)).toEqual([5, 4, 4, 5, 4, 4, 5, 4, 4, 5]);
      expect(piles.every(({ cards }) => cards.length === 1)).toBe(true);
    });
  });

  test('keeps the other 50 cards for five deals', () => {
    const start = dealPosition(7, 4);
    expect([start.stock.length, dealsLeft(start)]).toEqual([50, 5]);
  });

  test.each([
    [4, 'SSHHDDCC'],
    [2, 'SSSSHHHH'],
    [1, 'SSSSSSSS'],
  ])('at %i suits is made of the runs %s', (suits, runs) => {
    const expected = [...runs].flatMap((suit) => downTo(1, suit).split(' '));
    expect(cardsOf(dealPosition(7, suits)).map(writeCard).sort()).toEqual(expected.sort());
  });

  test('gives its cards keys that say nothing of their faces', () => {
    forAll([deals], (start) => {
      expect(cardsOf(start).map(({ key }) => key)).toEqual([...Array(104).keys()]);
    });
  });
});

// Players share these numbers. A failure here is a fault in the code, never in the table.
describe('deal numbers are permanent', () => {
  test.each([
    [1, 4, '8H TH AH JC 4H 7H QS QC 7C 3S'],
    [1, 2, '8H TH AH JS 4H 7H QS QS 7S 3S'],
    [1, 1, '8S TS AS JS 4S 7S QS QS 7S 3S'],
    [31999, 4, 'AS AD KD TH QC 6S 6H JD 8D JD'],
    [32000, 4, '5S AS 8D 4C 8D 5H TH KC TS 2C'],
    [2147483647, 4, 'KH 4H 4D QH 4S AD 3D 6H QS TS'],
  ])('deal %i at %i suits shows %s', (deal, suits, tops) => {
    const { piles } = dealPosition(deal, suits);
    expect(piles.map(({ cards }) => writeCard(cards[0])).join(' ')).toBe(tops);
  });

  test('deal 1, card for card', () => {
    expect(writeLayout(dealPosition(1, 4)).split(/ \/ ?/)).toEqual([
      '3D AS KD 7D 3S | 8H',
      '5H 8C 2H 9S | TH',
      'JC 6C TD 8H | AH',
      'KH 6H 8S JH 9C | JC',
      '5S TC AC 4D | 4H',
      '5H 8D 7C 2D | 7H',
      'KC 4C 2H 6H 7D | QS',
      'KC JS AD TH | QC',
      '8D QC 9H 8C | 7C',
      'JD 4H 8S 2S 4S | 3S',
      'QH 9S 2S QH 3C AS 4S KS 6D TD 9C 9D JS 4D 5C 6C AD JH 6S 3C JD TC AH QS 2C ' +
        '9H 3H 7S 5C 9D KS 5D TS QD 7S 6D TS KD QD 7H 3D 2C KH 5D 3H 2D 4C 5S 6S AC',
      '',
    ]);
  });
});

test('a random deal is numbered from 1 to 2147483647', () => {
  const random = jest.spyOn(Math, 'random');
  random.mockReturnValueOnce(0).mockReturnValueOnce(1 - 2 ** -53);
  const extremes = [randomDeal(), randomDeal()];
  random.mockRestore();
  expect(extremes).toEqual([1, MAX_DEAL]);
});
