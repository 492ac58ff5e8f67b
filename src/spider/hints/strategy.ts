import { anyMove, dealersMove, directMove } from '../search/moves';
import { hashOf } from '../search/seen';
import type { Slices } from '../search/slices';
import { NO_RANK } from '../search/stack';
import { strandsStock } from '../search/stock';
import { Appraiser, type Weights } from './appraiser';
import { BURYING, Planner, type Aim, type Plan } from './planner';
import { stacksOf, type Sight } from './sight';
import { WEIGHTS } from './weights';

/** How hard to think. The tuner plays with other weights, and for less long. */
export interface Skill {
  readonly weights: Weights;
  /** The positions that one search examines. */
  readonly effort: number;
}

export const FULL_SKILL: Skill = { weights: WEIGHTS, effort: 20_000 };

/** With the stock gone, finding nothing loses the game, so the search goes on so much longer. */
const LAST_CHANCE = 8;

const ADVANCE: Aim = { deals: false, isWanted: directMove, isStrict: true, emptyHandicap: 450 };
const ADVANCE_SOMEHOW: Aim = { ...ADVANCE, isWanted: anyMove, isStrict: false };
const TIDY: Aim = { deals: true, isWanted: dealersMove, isStrict: false, emptyHandicap: 500 };
/** Fills the empty piles first, however untidily. */
const DEAL_SOMEHOW: Aim = { ...TIDY, isWanted: anyMove, emptyHandicap: 20_000 };

/**
 * The best plan for each idea, the best first. It turns up a card or completes a run if that can be
 * done, and otherwise deals. A plan that spends the special rule has to be better than dealing.
 */
export function* choosePlans(sight: Sight, skill: Skill, wantsAll = false): Slices<Plan[]> {
  const { completed, dealsLeft, canBury } = sight;
  if (strandsStock(completed.length, dealsLeft)) return [];

  /** The plans of the first search that finds any. */
  function* search(...tries: [Aim, number][]): Slices<Plan[]> {
    for (const [aim, effort] of tries) {
      const appraiser = new Appraiser(sight, aim.deals, skill.weights);
      const piles = stacksOf(sight.piles, appraiser.stacker);
      const start = { piles, completed, canBury, buried: NO_RANK };
      const met = sight.met.map((table) => hashOf(stacksOf(table, appraiser.stacker)));
      const setting = { start, dealsLeft, appraiser, met, costOfOrder: () => 0 };
      const plans = yield* new Planner(setting, aim, effort * skill.effort).search();
      if (plans.length > 0) return plans;
    }
    return [];
  }

  if (dealsLeft === 0) {
    return yield* search([ADVANCE, 1], [ADVANCE, LAST_CHANCE], [ADVANCE_SOMEHOW, LAST_CHANCE]);
  }
  const plans = yield* search([ADVANCE, 1]);
  if (plans.length > 0 && plans[0].idea !== BURYING && !wantsAll) return plans;
  plans.push(...(yield* search([TIDY, 1], [DEAL_SOMEHOW, 1])));
  return plans.sort((a, b) => b.value - a.value);
}
