/** How long a slice of a search or of `prepare()` lasts, in milliseconds. */
export const SLICE = 4;

/** Repeats a step for one slice of time, or until it says that it is finished. Says whether it did. */
export function runSlice(step: () => boolean): boolean {
  const end = performance.now() + SLICE;
  do {
    if (step()) return true;
  } while (performance.now() < end);
  return false;
}
