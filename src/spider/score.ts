import { RUN_COUNT, isWon, type Position } from './position';

export const RUN_POINTS = 100;
export const BONUS_POINTS = 200;

type Completion = Pick<Position, 'completed' | 'suits'>;

/** The bonus needs each suit's runs in one block, so no suit may be left before its last run. */
export function bonusStillPossible({ completed, suits }: Completion): boolean {
  const block = RUN_COUNT / suits;
  return completed.every((suit, place) => suit === completed[place - (place % block)]);
}

export function earnsBonus(position: Position): boolean {
  return isWon(position) && bonusStillPossible(position);
}

export function scoreOf(position: Position): number {
  const bonus = earnsBonus(position) ? BONUS_POINTS : 0;
  return position.completed.length * RUN_POINTS + bonus - position.moveCount;
}
