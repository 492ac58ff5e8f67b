/*
 * Temporal-difference learning, as logistic regression. Each plan's value foretells the chance of
 * winning, and the later plans' values and the result say what it should have been. A step moves
 * the weights that way, by Newton's method.
 */
import { chanceOf, type Weights } from '../../src/spider/hints/appraiser';
import type { Plan } from '../../src/spider/hints/planner';
import { gradientOf, listOf } from './gradient';

/** How much of a plan's target comes from beyond the next plan. */
const LAMBDA = 0.7;
/** Successive plans are much alike, so the slopes, which are slow to add, come from a share. */
const SLOPES_EVERY = 5;
/** How far a weight is expected to move in a step: what holds a noisy step back. */
const SPREAD = 40;
/** The opennesses and the constant move further, and the terms for the stage less. */
const WIDE_SPREAD = 200;
const STAGE_SHARE = 1 / 3;

/** Linear equations for the step to take: for each weight, a row of slopes and then the error. */
export type Equations = Float64Array[];

export function noEquations(weights: Weights): Equations {
  const { length } = listOf(weights).flat();
  return Array.from({ length }, () => new Float64Array(length + 1));
}

export function addScaled(sum: Float64Array, term: Float64Array, factor: number): void {
  for (let index = 0; index < term.length; index++) sum[index] += factor * term[index];
}

export function addGame(
  equations: Equations,
  plans: readonly Plan[],
  isWon: boolean,
  weights: Weights,
): void {
  let target = Number(isWon);
  plans.toReversed().forEach(({ outcome, setting: { appraiser } }, fromEnd) => {
    const chance = chanceOf(appraiser.valueOf(outcome));
    const gradient = Float64Array.from(gradientOf(outcome, appraiser, weights));
    const givesSlopes = (fromEnd + plans.length) % SLOPES_EVERY === 0;
    const curvature = SLOPES_EVERY * chance * (1 - chance);
    equations.forEach((row, place) => {
      row[equations.length] += gradient[place] * (target - chance);
      if (givesSlopes) addScaled(row, gradient, curvature * gradient[place]);
    });
    target = LAMBDA * target + (1 - LAMBDA) * chance;
  });
}

/** The weights after one damped step. */
export function stepped(weights: Weights, equations: Equations): Weights {
  const next = structuredClone(weights);
  const wide = [next.table.constant, ...Object.values(next.run).map(([, , openness]) => openness)];
  const dampings = listOf(next).flatMap((weight) => {
    const spread = wide.includes(weight) ? WIDE_SPREAD : SPREAD;
    return weight.map((_, term) => (1000 / (term === 0 ? spread : STAGE_SHARE * spread)) ** 2);
  });
  const rows = equations.map((row, place) => row.with(place, row[place] + dampings[place]));
  const step = solve(rows).values();
  for (const weight of listOf(next)) {
    weight.forEach((_, term) => (weight[term] += 1000 * step.next().value!));
  }
  return next;
}

/** Gauss-Jordan elimination, with partial pivoting. It uses up its rows. */
export function solve(rows: Equations): number[] {
  for (let place = 0; place < rows.length; place++) {
    for (let other = place + 1; other < rows.length; other++) {
      if (Math.abs(rows[other][place]) <= Math.abs(rows[place][place])) continue;
      [rows[place], rows[other]] = [rows[other], rows[place]];
    }
    const pivot = rows[place];
    for (const row of rows) if (row !== pivot) addScaled(row, pivot, -row[place] / pivot[place]);
  }
  return rows.map((row, place) => row[rows.length] / row[place]);
}
