/*
 * Least-squares temporal-difference learning. Each plan's value foretells the chance of winning,
 * and the next plan's value, or the result, says how wrong it was. The fit looks for the weights at
 * which those errors no longer correlate with the recent gradients, by Newton's method.
 */
import { chanceOf, type Weights } from '../../src/spider/hints/appraiser';
import type { Plan } from '../../src/spider/hints/planner';
import { gradientOf, listOf } from './gradient';

/** How much of an error is also laid at the door of the plan before. */
const LAMBDA = 0.7;
/** Hold each step back. The opennesses and the constant range more widely than the others. */
const DAMPING = 8000;
const LOOSE_DAMPING = 100;

/** Linear equations for the step to take: for each weight, a row of slopes and then the error. */
export type Equations = Float64Array[];

export function noEquations(weights: Weights): Equations {
  const { length } = listOf(weights).flat();
  return Array.from({ length }, () => new Float64Array(length + 1));
}

export function addScaled(sum: Float64Array, term: ArrayLike<number>, factor: number): void {
  for (let index = 0; index < sum.length; index++) sum[index] += factor * term[index];
}

export function addGame(
  equations: Equations,
  plans: readonly Plan[],
  isWon: boolean,
  weights: Weights,
): void {
  const size = equations.length;
  const forecasts = plans.map(({ outcome, setting: { appraiser } }) => {
    const chance = chanceOf(appraiser.valueOf(outcome));
    return {
      chance,
      slope: chance * (1 - chance),
      gradient: gradientOf(outcome, appraiser, weights),
    };
  });
  const result = { chance: Number(isWon), slope: 0, gradient: new Array<number>(size).fill(0) };
  const trace = new Float64Array(size);
  const change = new Float64Array(size + 1);
  forecasts.forEach((now, index) => {
    const next = forecasts[index + 1] ?? result;
    for (let place = 0; place < size; place++) {
      trace[place] = LAMBDA * trace[place] + now.gradient[place];
      change[place] = now.slope * now.gradient[place] - next.slope * next.gradient[place];
    }
    change[size] = next.chance - now.chance;
    equations.forEach((row, place) => trace[place] !== 0 && addScaled(row, change, trace[place]));
  });
}

/** The weights after one damped step. */
export function stepped(weights: Weights, equations: Equations): Weights {
  const next = structuredClone(weights);
  const loose = [next.table.constant, ...Object.values(next.run).map(([, , openness]) => openness)];
  const dampings = listOf(next).flatMap((weight) =>
    weight.map(() => (loose.includes(weight) ? LOOSE_DAMPING : DAMPING)),
  );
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
