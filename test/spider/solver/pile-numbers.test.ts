import { Stacker } from '../../../src/spider/search/stack';
import { PileNumbers } from '../../../src/spider/solver/pile-numbers';

const pileOf = (hidden, ...ranks) =>
  new Stacker().stackOf(
    hidden.map((rank) => ({ rank, suit: 'S' })),
    ranks.map((rank) => ({ rank, suit: 'S' })),
  );

test('piles that are alike share a number, however they were made', () => {
  const numbers = new PileNumbers();
  const piles = [pileOf([], 9, 4), pileOf([9], 4), pileOf([], 9, 4), pileOf([], 8, 4), pileOf([])];
  expect(piles.map((pile) => numbers.numberOf(pile))).toEqual([0, 1, 0, 2, 3]);
});

test('different piles with one hash keep different numbers', () => {
  const numbers = new PileNumbers();
  const piles = [7, 8, 9, 8, 7].map((rank) => ({ ...pileOf([], rank, 4), hash: 1 }));
  expect(piles.map((pile) => numbers.numberOf(pile))).toEqual([0, 1, 2, 1, 0]);
});
