import { GROUND, ladderRules } from './ladder';
import { sessionAt } from './sessions';

export * from './ladder';

export const WIN = 'leap leap leap up';

export function ladder(moves = '') {
  return sessionAt(ladderRules, GROUND, moves);
}
