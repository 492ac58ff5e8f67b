/** Where a game stands, as four terms: one, how early it is, about to deal, and out of stock. */
export type Stage = readonly number[];

/** A weight changes with the stage: these are thousandths of each term, as far as they go. */
export type Weight = number[];

const FULL_STOCK = 5;

export function stageOf(dealsLeft: number, beforeDeal: boolean): Stage {
  const earliness = (2 * Math.min(dealsLeft, FULL_STOCK)) / FULL_STOCK - 1;
  return [1, earliness, Number(beforeDeal), Number(dealsLeft === 0)];
}

export function weigh(weight: Readonly<Weight>, stage: Stage): number {
  return weight.reduce((sum, share, term) => sum + share * stage[term], 0) / 1000;
}
