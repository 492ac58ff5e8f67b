import type { Search } from '../../game/search';
import { Planner, type Aim, type Plan } from './planner';
import { adviceOf, type Advice } from './advice';
import type { Sight } from './sight';

export type { Advice, HintReason } from './advice';

const SLICE = 2000;
const EFFORT = 4000;

/** The next action for a player who has seen `sight`, or `null` when nothing useful is left. */
export function* searchHint(sight: Sight): Search<Advice | null> {
  const dig = yield* plan(sight, {
    deals: false,
    splitting: 'to-lengthen',
    emptyPileHandicap: 450,
  });
  if (dig) return adviceOf(dig.steps[0], false);
  const deals = sight.dealsLeft > 0;
  const other = yield* plan(sight, { deals, splitting: 'freely', emptyPileHandicap: 2000 });
  return other && adviceOf(other.steps[0], deals);
}

function* plan(sight: Sight, aim: Aim): Generator<{ positions: number; best: null }, Plan | null> {
  const planner = new Planner(sight, aim);
  while (planner.positions < EFFORT && planner.searchUpTo(planner.positions + SLICE)) {
    yield { positions: planner.positions, best: null };
  }
  return planner.plan;
}
