/**
 * Resumable work. Each step lasts about a millisecond at most, and yields the number of positions
 * that it examined.
 */
export type Task<Result = void> = Generator<number, Result, void>;
