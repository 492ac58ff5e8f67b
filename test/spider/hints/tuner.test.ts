import { addGame, noEquations, solve, stepped } from '../../../bench/spider/fitting';
import { gradientOf, listOf } from '../../../bench/spider/gradient';
import { followPlans } from '../../../bench/spider/playing';
import { dealPosition } from '../../../src/spider/deal';
import { Appraiser, type Weights } from '../../../src/spider/hints/appraiser';
import { censusOf } from '../../../src/spider/hints/census';
import { measureRun } from '../../../src/spider/hints/features';
import { sightOf, stacksOf } from '../../../src/spider/hints/sight';
import { WEIGHTS } from '../../../src/spider/hints/weights';
import { NO_RANK, Stacker } from '../../../src/spider/search/stack';
import { after } from '../../support/spider';

const sight = sightOf(after(dealPosition(1, 2), 'deal deal'));

function appraise(weights: Weights): { value: number; gradient: number[] } {
  const appraiser = new Appraiser(sight, true, weights);
  const piles = stacksOf(sight.piles, appraiser.stacker);
  const outcome = { piles, completed: [], canBury: true, buried: NO_RANK };
  return { value: appraiser.valueOf(outcome), gradient: gradientOf(outcome, appraiser, weights) };
}

test('the weights come in the order of the features', () => {
  const [pile] = stacksOf(sight.piles, new Stacker());
  expect(Object.keys(WEIGHTS.run)).toEqual(Object.keys(measureRun(pile, censusOf(sight.piles))));
});

test('the gradient says how the value changes with each weight', () => {
  const NUDGE = 100;
  const places = listOf(WEIGHTS).flatMap((weight, index) => weight.map((_, term) => [index, term]));
  const { gradient } = appraise(WEIGHTS);
  places.forEach(([index, term], place) => {
    const [less, more] = [-NUDGE, NUDGE].map((change) => {
      const weights = structuredClone(WEIGHTS);
      listOf(weights)[index][term] += change;
      return appraise(weights).value;
    });
    // Each run's scores are rounded.
    expect(Math.abs((more - less) / (2 * NUDGE) - gradient[place])).toBeLessThan(
      0.1 + 0.03 * Math.abs(gradient[place]),
    );
  });
});

test('linear equations are solved, even with a zero on the diagonal', () => {
  const rows = [
    [0, 2, 6],
    [4, 1, 11],
  ].map((row) => Float64Array.from(row));
  expect(solve(rows)).toEqual([2, 3]);
});

test('a win raises the values of its game, and a loss lowers them', () => {
  const { plans } = followPlans(dealPosition(1, 2), {
    weights: WEIGHTS,
    effort: 100,
    foresight: 0,
  });
  const opening = plans.slice(0, 10);
  const [ifLost, ifWon] = [false, true].map((isWon) => {
    const equations = noEquations(WEIGHTS);
    addGame(equations, opening, isWon, WEIGHTS);
    return appraise(stepped(WEIGHTS, equations)).value;
  });
  expect(ifLost).toBeLessThan(appraise(WEIGHTS).value);
  expect(ifWon).toBeGreaterThan(appraise(WEIGHTS).value);
});
