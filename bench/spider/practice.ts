import type { Weights } from '../../src/spider/hints/appraiser';
import { routeToWin } from '../../src/spider/hints/ending';
import type { Plan } from '../../src/spider/hints/planner';
import { sightOf } from '../../src/spider/hints/sight';
import { choosePlans } from '../../src/spider/hints/strategy';
import { isWon, type Position } from '../../src/spider/position';
import { actionOf } from '../../src/spider/search/moves';
import { after, finish } from './playing';

/** A game valued above this, a chance of 99%, has little to teach and gets a share of the effort. */
const SAFE = 4600;
const SAFE_SHARE = 1 / 8;

export interface Practice {
  readonly plans: readonly Plan[];
  readonly won: boolean;
}

/** Follows the planner, without foresight, until it has no plan or the win is certain. */
export function practise(start: Position, weights: Weights, effort: number): Practice {
  const plans: Plan[] = [];
  for (let position = start; ;) {
    const sight = sightOf(position);
    if (isWon(position) || finish(routeToWin(sight))) return { plans, won: true };
    const share = (plans.at(-1)?.value ?? 0) > SAFE ? SAFE_SHARE : 1;
    const skill = { weights, effort: Math.ceil(share * effort), foresight: 0 };
    const plan = finish(choosePlans(sight, skill)).at(0);
    if (!plan) return { plans, won: false };
    plans.push(plan);
    for (const { step } of plan.route.slice(1)) position = after(position, actionOf(step));
  }
}
