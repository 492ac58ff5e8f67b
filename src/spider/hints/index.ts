import type { Search } from '../../game/search';
import { adviceOf, type Advice } from './advice';
import type { Sight } from './sight';
import { choosePlan } from './strategy';

export type { Advice, HintReason } from './advice';

/**
 * The next action for a player who has seen `sight`, or `null` when nothing useful is left. The
 * effort is counted in positions, so the answer is always the same; a search cut short has none.
 */
export function* searchHint(sight: Sight): Search<Advice | null> {
  const planning = choosePlan(sight);
  let positions = 0;
  for (;;) {
    const slice = planning.next();
    if (slice.done) return slice.value && adviceOf(slice.value);
    positions += slice.value;
    yield { positions, best: null };
  }
}
