import { KING } from '../cards';
import type { Action } from '../moves';
import { PILE_COUNT } from '../position';
import type { Appraiser } from './appraiser';
import { NO_RANK, isEmptyPile, isFaceDown, type Stack } from './stack';

/** One action, as the search sees it: the stacks that it leaves on the piles that it touches. */
export interface Step {
  readonly from: number;
  /** The same as `from` for the special rule. */
  readonly to: number;
  readonly count: number;
  readonly left: Stack;
  readonly made: Stack;
  readonly turnsUp: boolean;
  readonly completes: boolean;
  /** Whether it gains nothing by itself, and so is only worth making for the sake of the next. */
  readonly isMeans: boolean;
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

export function touches({ from, to }: Step, pile: number): boolean {
  return pile === from || pile === to;
}

export function movesFrom(
  piles: readonly Stack[],
  splitting: Splitting,
  appraiser: Appraiser,
): Step[] {
  const steps: Step[] = [];
  const firstEmpty = piles.findIndex(isEmptyPile);
  for (let from = 0; from < PILE_COUNT; from++) {
    const { below, suit, high, low } = piles[from];
    if (below === null || low === NO_RANK) continue;
    for (let to = 0; to < PILE_COUNT; to++) {
      const target = piles[to];
      const head = target.low - 1;
      if (head < low || head > high) continue;
      if (head === high || splitting === 'freely' || (target.suit === suit && target.high > high)) {
        steps.push(move(piles, from, to, head, appraiser));
      }
    }
    if (firstEmpty < 0) continue;
    if (!isEmptyPile(below)) steps.push(move(piles, from, firstEmpty, high, appraiser));
    for (let head = low; head < high; head++) {
      if (splitting === 'freely' || (splitting === 'to-fill' && head === low)) {
        steps.push(move(piles, from, firstEmpty, head, appraiser));
      }
    }
  }
  return steps;
}

export function burialsFrom(piles: readonly Stack[], appraiser: Appraiser): Step[] {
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
      isMeans: false,
    });
  });
  return steps;
}

/** Moves the cards from the rank `head` down. */
function move(
  piles: readonly Stack[],
  from: number,
  to: number,
  head: number,
  appraiser: Appraiser,
): Step {
  const { below, suit, high, low } = piles[from];
  const target = piles[to];
  const left = head === high ? below! : appraiser.lay(below!, suit, high, head + 1);
  const made = appraiser.lay(target, suit, head, low);
  const changesParent = left.low === head + 1 && target.suit !== suit;
  return {
    from,
    to,
    count: head - low + 1,
    left: isFaceDown(left) ? appraiser.turnedUp(from, left.hidden - 1) : left,
    made: isFaceDown(made) ? appraiser.turnedUp(to, made.hidden - 1) : made,
    turnsUp: isFaceDown(left) || isFaceDown(made),
    completes: target.high === KING && made === target.below,
    isMeans: isEmptyPile(target) ? left.below !== null : changesParent,
  };
}
