import type { Action } from '../moves';
import { PILE_COUNT } from '../position';
import type { Appraiser } from './appraiser';
import { NO_RANK, isEmptyPile, isFaceDown, type Stack } from './stack';

/** One action as the search sees it, with the stacks that it leaves on the piles that it touches. */
export interface Step {
  readonly from: number;
  /** The same as `from` for the special rule. */
  readonly to: number;
  readonly count: number;
  readonly left: Stack;
  readonly made: Stack;
  readonly turnsUp: boolean;
  readonly completes: boolean;
  /** Whether it only parks a run, on an empty pile or on a card no better than the last. */
  readonly parks: boolean;
}

/**
 * Splitting runs multiplies the positions, and seldom helps. It is always allowed to make a longer
 * run; `to-fill` also allows one card onto an empty pile, and `freely` all that the rules allow.
 */
export type Splitting = 'to-lengthen' | 'to-fill' | 'freely';

export function buries({ from, to }: Step): boolean {
  return from === to;
}

export function actionOf(step: Step): Action {
  const { from, to, count } = step;
  return buries(step) ? { kind: 'bury', pile: from } : { kind: 'move', from, to, count };
}

export function sharePile(first: Step, second: Step): boolean {
  return touches(first, second.from) || touches(first, second.to);
}

function touches({ from, to }: Step, pile: number): boolean {
  return pile === from || pile === to;
}

/** The moves worth trying; given `near`, only those that touch one of its piles. */
export function movesIn(
  piles: readonly Stack[],
  splitting: Splitting,
  near: Step | null,
  appraiser: Appraiser,
): Step[] {
  const steps: Step[] = [];
  const firstEmpty = piles.findIndex(isEmptyPile);
  for (let from = 0; from < PILE_COUNT; from++) {
    const { below, suit, high, low } = piles[from];
    if (below === null || low === NO_RANK) continue;
    const anyTarget = near === null || touches(near, from);
    for (let to = 0; to < PILE_COUNT; to++) {
      if (!anyTarget && !touches(near, to)) continue;
      const target = piles[to];
      const fitting = target.low - 1;
      if (to === firstEmpty) {
        if (!isEmptyPile(below)) steps.push(move(piles, from, to, high, appraiser));
        for (let head = low; head < high && maySplitOff(head - low + 1, splitting); head++) {
          steps.push(move(piles, from, to, head, appraiser));
        }
      } else if (fitting >= low && fitting <= high) {
        const lengthens = target.suit === suit && target.high > high;
        if (fitting === high || lengthens || splitting === 'freely') {
          steps.push(move(piles, from, to, fitting, appraiser));
        }
      }
    }
  }
  return steps;
}

function maySplitOff(count: number, splitting: Splitting): boolean {
  return splitting === 'freely' || (splitting === 'to-fill' && count === 1);
}

/** Moves the cards of a run from the rank `head` down. */
function move(
  piles: readonly Stack[],
  from: number,
  to: number,
  head: number,
  appraiser: Appraiser,
): Step {
  const { below, suit, high, low } = piles[from];
  const target = piles[to];
  const left = head === high ? below! : appraiser.lay({ suit, high, low: head + 1 }, below!);
  const made = appraiser.lay({ suit, high: head, low }, target);
  const changesCard = left.low === head + 1 && target.suit !== suit;
  return {
    from,
    to,
    count: head - low + 1,
    left: isFaceDown(left) ? appraiser.turnedUp(from, left.hidden - 1) : left,
    made: isFaceDown(made) ? appraiser.turnedUp(to, made.hidden - 1) : made,
    turnsUp: isFaceDown(left) || isFaceDown(made),
    completes: made === target.below,
    parks: isEmptyPile(target) ? left.below !== null : changesCard,
  };
}

export function burialsIn(piles: readonly Stack[], appraiser: Appraiser): Step[] {
  const steps: Step[] = [];
  piles.forEach(({ below, hidden, high, low }, pile) => {
    if (below === null || !isFaceDown(below) || high !== low) return;
    const left = appraiser.turnedUp(pile, hidden);
    steps.push({
      from: pile,
      to: pile,
      count: 1,
      left,
      made: left,
      turnsUp: true,
      completes: false,
      parks: false,
    });
  });
  return steps;
}
