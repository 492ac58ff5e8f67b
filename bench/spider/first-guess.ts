import type { Weights } from '../../src/spider/hints/appraiser';
import type { RunFeature } from '../../src/spider/hints/features';
import { listOf } from './gradient';

/** Score, promise and openness. */
const RUNS: Partial<Record<RunFeature, number[]>> = {
  onTable: [200, -200, 1200],
  onFaceDown: [-150, 150, 1200],
  inOrder: [-100, 100, 1700],
  outOfOrder: [-100, 150, 1200],
  unknown: [150, 150, 0],
  kingOnCards: [0, 0, -2000],
  kingOnTable: [0, 0, -1500],
};

/**
 * Round weights, of the same shape, for the tuner to start from: runs, kings and face-down cards are
 * in the way of an empty pile. From a blanker start it settles on weights that ignore that promise.
 */
export function firstGuess(shape: Weights): Weights {
  const weights = structuredClone(shape);
  for (const weight of listOf(weights)) weight.fill(0);
  for (const [name, guesses] of Object.entries(RUNS)) {
    weights.run[name as RunFeature].forEach((weight, index) => (weight[0] = guesses[index]));
  }
  weights.base.forEach(([score, promise], hidden) => {
    score[0] = hidden === 0 ? 0 : 350 - 150 * hidden;
    promise[0] = hidden === 0 ? 1200 : 650;
  });
  weights.table.constant.splice(0, 4, -3000, 1000, 1500, -1000);
  weights.table.landing[0] = 100;
  weights.table.canBury[0] = 350;
  return weights;
}
