import { Planner, strandsStock, type Aim, type Plan } from './planner';
import { completedRuns, type Sight } from './sight';
import { NO_RANK } from './stack';
import { WEIGHTS, type Weights } from './weights';

export interface Skill {
  /** The positions that one search examines. */
  readonly effort: number;
  readonly weights: Weights;
}

const FULL_SKILL: Skill = { effort: 8000, weights: WEIGHTS };
/** A search that has found nothing goes on for this many times its effort. */
const PERSISTENCE = 6;
/** The positions examined between two yields. */
const SLICE = 2000;

const ADVANCE: Aim = { deals: false, splitting: 'to-lengthen', emptyHandicap: 0.45 };
const ADVANCE_SOMEHOW: Aim = { ...ADVANCE, splitting: 'freely' };
const DEAL: Aim = { deals: true, splitting: 'to-fill', emptyHandicap: 0.5 };
const DEAL_SOMEHOW: Aim = { deals: true, splitting: 'freely', emptyHandicap: 20 };

/** Yields the number of positions examined since it last did. */
export type Planning = Generator<number, Plan | null, void>;

/**
 * Turns up a card or completes a run if that can be done, and otherwise deals. A plan that spends
 * the special rule has to be better than dealing.
 */
export function* choosePlan(sight: Sight, skill = FULL_SKILL): Planning {
  if (strandsStock(completedRuns(sight), sight.dealsLeft)) return null;
  const advance = yield* search(sight, ADVANCE, skill);
  if (sight.dealsLeft === 0) return advance ?? (yield* search(sight, ADVANCE_SOMEHOW, skill));
  if (advance?.outcome.buried === NO_RANK) return advance;
  const deal = (yield* search(sight, DEAL, skill)) ?? (yield* search(sight, DEAL_SOMEHOW, skill));
  return advance && (!deal || advance.value > deal.value) ? advance : deal;
}

function* search(sight: Sight, aim: Aim, { effort, weights }: Skill): Planning {
  const planner = new Planner(sight, aim, weights);
  const persists = sight.dealsLeft === 0;
  for (;;) {
    const before = planner.positions;
    const canGoOn = planner.searchUpTo(before + Math.min(SLICE, effort));
    yield planner.positions - before;
    const plan = planner.plan();
    const limit = !plan && persists ? effort * PERSISTENCE : effort;
    if (!canGoOn || planner.positions >= limit) return plan;
  }
}
