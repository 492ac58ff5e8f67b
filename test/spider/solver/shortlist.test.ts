import fc from 'fast-check';
import { Shortlist } from '../../../src/spider/solver/shortlist';
import { forAll } from '../../support/properties';

test('a shortlist keeps the cheapest items, and the earliest among equals', () => {
  const costLists = fc.array(fc.integer({ min: -10, max: 10 }), { size: 'medium' });
  forAll([costLists, fc.integer({ min: 1, max: 12 })], (costs, capacity) => {
    const shortlist = new Shortlist<number>(capacity);
    costs.forEach((cost, index) => shortlist.add(index, cost));
    const cheapest = [...costs.keys()].sort((a, b) => costs[a] - costs[b]).slice(0, capacity);
    expect(shortlist.drain()).toEqual(cheapest.sort((a, b) => a - b));
    expect(shortlist.drain()).toEqual([]);
  });
});
