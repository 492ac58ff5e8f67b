import type { Search } from '../../game/search';

/** A search that yields, after each slice of work, how many positions that slice examined. */
export type Slices<Result> = Generator<number, Result, void>;

/** Adds up the positions, and reports with them what `best` would answer at that point. */
export function* withProgress<Answer>(slices: Slices<Answer>, best: () => Answer): Search<Answer> {
  for (let positions = 0; ;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
    positions += slice.value;
    yield { positions, best: best() };
  }
}
