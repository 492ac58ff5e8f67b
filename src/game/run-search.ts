import type { Progress, Search } from './search';

export const DEFAULT_TIME_LIMIT = 10_000;

export interface SolveOptions {
  /** In milliseconds; 10000 by default. */
  timeLimit?: number;
  /** Stops the search, whose outcome is then `unknown`. */
  signal?: AbortSignal;
}

export interface RunOptions<Answer> {
  readonly timeLimit: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress<Answer>) => void;
}

/** How long a search keeps its thread before other tasks get their turn, in milliseconds. */
const TURN = 8;

/** Lets pending tasks run. A message does so without the delay that browsers add to timers. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs a search to its end, or to its best answer when time is up or the signal aborts. */
export async function runSearch<Answer>(
  search: Search<Answer>,
  { timeLimit, signal, onProgress }: RunOptions<Answer>,
): Promise<Answer> {
  const deadline = performance.now() + timeLimit;
  let turnEnd = performance.now() + TURN;
  for (;;) {
    const slice = search.next();
    if (slice.done) return slice.value;
    const now = performance.now();
    if (now >= deadline) return slice.value.best;
    if (now >= turnEnd) {
      onProgress?.(slice.value);
      await nextTask();
      turnEnd = performance.now() + TURN;
    }
    if (signal?.aborted) return slice.value.best;
  }
}
