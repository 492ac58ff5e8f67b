import { Planner, strandsStock, type Aim, type Plan } from './planner';
import { completedRuns, type Sight } from './sight';
import { buries } from './step';

/** The positions that one search examines. */
const EFFORT = 8000;
/** With the stock gone, finding nothing loses the game. */
const LAST_CHANCE_EFFORT = 48_000;
/** The positions examined between two yields. */
const SLICE = 2000;

const ADVANCE: Aim = { deals: false, splitting: 'to-lengthen', emptyHandicap: 0.45 };
const ADVANCE_SOMEHOW: Aim = { ...ADVANCE, splitting: 'freely' };
const DEAL: Aim = { deals: true, splitting: 'to-fill', emptyHandicap: 0.5 };
/** Fills the empty piles first, however untidily. */
const DEAL_SOMEHOW: Aim = { deals: true, splitting: 'freely', emptyHandicap: 20 };

/** Yields the number of positions examined since it last did. */
type Planning = Generator<number, Plan | null, void>;

/**
 * Turns up a card or completes a run if that can be done, and otherwise deals. A plan that spends
 * the special rule has to be better than dealing.
 */
export function* choosePlan(sight: Sight): Planning {
  if (strandsStock(completedRuns(sight), sight.dealsLeft)) return null;
  const advance = yield* search(sight, ADVANCE);
  if (sight.dealsLeft === 0) return advance ?? (yield* search(sight, ADVANCE_SOMEHOW));
  if (advance && !advance.steps.some(buries)) return advance;
  const deal = (yield* search(sight, DEAL)) ?? (yield* search(sight, DEAL_SOMEHOW));
  return advance && (!deal || advance.value > deal.value) ? advance : deal;
}

function* search(sight: Sight, aim: Aim): Planning {
  const planner = new Planner(sight, aim);
  for (;;) {
    const before = planner.positions;
    const canGoOn = planner.searchUpTo(before + SLICE);
    yield planner.positions - before;
    const plan = planner.plan();
    const limit = !plan && sight.dealsLeft === 0 ? LAST_CHANCE_EFFORT : EFFORT;
    if (!canGoOn || planner.positions >= limit) return plan;
  }
}
