import type { Work } from '../../game/search';
import { bonusStillPossible } from '../score';
import type { Step } from '../search/moves';
import { hashOf } from '../search/seen';
import { NO_RANK, Stacker } from '../search/stack';
import { strandsStock } from '../search/stock';
import { ADVANCE, ADVANCE_SOMEHOW, DEAL_SOMEHOW, TIDY, type Aim } from './aims';
import { Appraiser, type Weights } from './appraiser';
import type { Outcome } from './features';
import { withForesight } from './foresight';
import { BURYING, Planner, type Plan } from './planner';
import { stacksOf, type Sight } from './sight';
import { WEIGHTS } from './weights';

/** How hard to think. The tuner plays with other weights, and for less long. */
export interface Skill {
  readonly weights: Weights;
  /** The positions that one search examines. */
  readonly effort: number;
  /** The same after each guess at a card that turns up, or 0 to make no guess. */
  readonly foresight: number;
}

export const FULL_SKILL: Skill = { weights: WEIGHTS, effort: 20_000, foresight: 700 };

/** With the stock gone, finding nothing loses the game, so the search goes on so much longer. */
const LAST_CHANCE = 6;
/** The chance of winning that the bonus is worth at two suits. At four it is out of reach. */
const BONUS_WORTH = 0.05;

/** The best plan for each idea, the best first. `wantsAll` asks for a deal among them. */
export function* choosePlans(sight: Sight, skill: Skill, wantsAll = false): Work<Plan[]> {
  const { completed, dealsLeft, canBury } = sight;
  if (strandsStock(completed.length, dealsLeft)) return [];
  const strategy = new Strategy(sight, skill.weights);
  const stacker = new Stacker();
  const start = { piles: stacksOf(sight.piles, stacker), completed, canBury, buried: NO_RANK };
  const met = sight.met.map((table) => hashOf(stacksOf(table, stacker)));
  let plans = yield* strategy.plansFrom(start, skill.effort, { met, wantsAll });
  if (skill.foresight > 0) {
    plans = yield* withForesight(plans, sight, (guess, lead) =>
      strategy.plansFrom(guess, skill.foresight, { lead }),
    );
  }
  return plans.filter((plan) => plan === plans.find(({ idea }) => idea === plan.idea));
}

interface Brief {
  readonly met?: readonly number[];
  /** A line that advances the game, known to be worth trying. */
  readonly lead?: readonly Step[];
  readonly wantsAll?: boolean;
}

/** Which searches to run, from the table in sight or from one that a guess leads to. */
class Strategy {
  private readonly bonusWorth: number;
  private readonly inPlay: Appraiser;
  private readonly beforeDeal: Appraiser;

  constructor(
    private readonly sight: Sight,
    weights: Weights,
  ) {
    this.bonusWorth = sight.suits === 2 && bonusStillPossible(sight) ? BONUS_WORTH : 0;
    this.inPlay = new Appraiser(sight, false, weights);
    this.beforeDeal = new Appraiser(sight, true, weights);
  }

  /**
   * The game advances if it can, and otherwise deals. A plan that spends the special rule or
   * forfeits the bonus has to be better than dealing.
   */
  *plansFrom(start: Outcome, effort: number, { met, lead, wantsAll }: Brief): Work<Plan[]> {
    const plans = yield* this.search([ADVANCE], start, effort, met, lead);
    if (this.sight.dealsLeft > 0) {
      if (!wantsAll && plans.length > 0 && !this.isCostly(plans[0])) return plans;
      plans.push(...(yield* this.search([TIDY, DEAL_SOMEHOW], start, effort, met)));
      return plans.sort((a, b) => b.value - a.value);
    }
    if (plans.length > 0) return plans;
    return yield* this.search([ADVANCE, ADVANCE_SOMEHOW], start, LAST_CHANCE * effort, met);
  }

  /** The plans of the first aim that finds any. */
  private *search(
    aims: readonly Aim[],
    from: Outcome,
    effort: number,
    met: readonly number[] = [],
    lead?: readonly Step[],
  ): Work<Plan[]> {
    const { sight, bonusWorth } = this;
    for (const aim of aims) {
      const appraiser = aim.deals ? this.beforeDeal : this.inPlay;
      const start = { ...from, piles: from.piles.map((pile) => appraiser.stacker.copyOf(pile)) };
      const setting = { sight, start, appraiser, met, bonusWorth };
      const plans = yield* new Planner(setting, aim, effort).search(lead);
      if (plans.length > 0) return plans;
    }
    return [];
  }

  private isCostly({ idea, outcome }: Plan): boolean {
    if (idea === BURYING) return true;
    return this.bonusWorth > 0 && !bonusStillPossible({ ...this.sight, ...outcome });
  }
}
