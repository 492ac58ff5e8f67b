import type { ShellWords } from '../languages/en/shell';
import { fail, type Result } from './result';

/** Why something cannot be done, as plain facts. Its `kind` is its public code, and its entry's key. */
export interface Problem {
  readonly kind: string;
  readonly cause?: Problem;
}

/** The problems that any game can have. Their facts are those that their entries take. */
export type SharedProblem = {
  [Kind in keyof ShellWords]: { kind: Kind } & (ShellWords[Kind] extends (f: infer Facts) => string
    ? { [Name in keyof Facts]: Name extends 'cause' ? Problem : Facts[Name] }
    : unknown);
}[keyof ShellWords];

/** Fails with a shared problem, whose facts the compiler checks. */
export function refuse(problem: SharedProblem): Result<never, Problem> {
  return fail(problem);
}
