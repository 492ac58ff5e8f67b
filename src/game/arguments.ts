import { withCode } from './explain';
import { DEFAULT_TIME_LIMIT } from './run-search';

/** The error for an argument that the type checker cannot rule out. */
export function badArgument(name: string, allowed: string, value: unknown): RangeError {
  const error = new RangeError(`${name} must be ${allowed}, not ${String(value)}.`);
  return withCode(error, 'bad-argument');
}

export function checkWholeNumber(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw badArgument(name, `a whole number from ${min} to ${max}`, value);
}

export function checkTimeLimit(timeLimit: unknown = DEFAULT_TIME_LIMIT): number {
  if (typeof timeLimit === 'number' && timeLimit >= 0) return timeLimit;
  throw badArgument('timeLimit', 'a number of milliseconds', timeLimit);
}
