import { continuesRun, runLength } from './cards';
import { refusalOf, type Move } from './moves';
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

/** What a tap plays. Cards with no place of their own go with as little more of their run as has one. */
export function bestMove(position: Position, { from, count }: Lift): Move | undefined {
  for (const run = runLength(position.piles[from].cards); count > 0 && count <= run; count++) {
    const to = bestPlace(position, { from, count });
    if (to !== undefined) return { kind: 'move', from, to, count };
  }
  return undefined;
}

/** Onto the longest run of their suit, else any card, else an empty pile. */
function bestPlace(position: Position, lift: Lift): number | undefined {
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
