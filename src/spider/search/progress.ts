import type { Search, Work } from '../../game/search';

/** Adds up the positions, and reports with them what `best` would answer at that point. */
export function* withProgress<Answer>(work: Work<Answer>, best: () => Answer): Search<Answer> {
  for (let positions = 0; ;) {
    const slice = work.next();
    if (slice.done) return slice.value;
    positions += slice.value;
    yield { positions, best: best() };
  }
}
