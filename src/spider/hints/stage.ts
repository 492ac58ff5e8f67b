import type { Sight } from './sight';

/**
 * Where a game stands, as five terms: one, how early it is, how few suits it has, whether it is out
 * of stock, and whether it is about to deal.
 */
export type Stage = readonly number[];

/** A weight changes with the stage: it has so much of each term, as far as its numbers go. */
export type Weight = number[];

const FULL_STOCK = 5;
const EASE = { 1: 1.5, 2: 1, 4: 0 };

export function stageOf({ dealsLeft, suits }: Sight, beforeDeal: boolean): Stage {
  const earliness = (2 * Math.min(dealsLeft, FULL_STOCK)) / FULL_STOCK - 1;
  return [1, earliness, EASE[suits], Number(dealsLeft === 0), Number(beforeDeal)];
}

export function weigh(weight: Readonly<Weight>, stage: Stage): number {
  let sum = 0;
  for (let term = 0; term < weight.length; term++) sum += weight[term] * stage[term];
  return sum;
}
