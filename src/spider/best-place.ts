import { continuesRun, runLength } from './cards';
import { refusalOf } from './moves';
import type { Position } from './position';

/** The top `count` cards of a pile. */
export interface Lift {
  readonly from: number;
  readonly count: number;
}

export function legalPlaces(position: Position, lift: Lift): number[] {
  return [...position.piles.keys()].filter(
    (to) => refusalOf(position, { kind: 'move', to, ...lift }) === null,
  );
}

/** Where a double tap sends cards: onto the longest run of their suit, any card, or an empty pile. */
export function bestPlace(position: Position, lift: Lift): number | undefined {
  const { hidden, cards } = position.piles[lift.from];
  const lifted = cards[cards.length - lift.count];
  const isWholePile = hidden.length === 0 && lift.count === cards.length;

  const worth = (to: number): number => {
    const target = position.piles[to].cards;
    const onto = target.at(-1);
    if (!onto) return isWholePile ? 0 : 1;
    return continuesRun(onto, lifted) ? 2 + runLength(target) : 2;
  };
  return legalPlaces(position, lift)
    .filter((to) => worth(to) > 0)
    .sort((one, other) => worth(other) - worth(one))[0];
}
