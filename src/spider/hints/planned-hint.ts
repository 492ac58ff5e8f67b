import type { Suit } from '../cards';
import type { Action } from '../moves';
import { DEAL, actionOf, buries, countOf, sourceOf, targetOf } from '../search/moves';
import { EMPTY, countEmpty, topRunLength } from '../search/stack';
import type { Stop } from './route';

/** Why a hint gives its action. These codes are public, and never change. */
export type HintReason =
  /** The move completes a run from king to ace. */
  | 'completes-run'
  /** The move turns up a face-down card. */
  | 'turns-up-card'
  /** The move leaves a pile empty. */
  | 'empties-pile'
  /** The move lays cards on the next higher card of their own suit. */
  | 'joins-suit'
  /** The move fills an empty pile, on the way to a deal. */
  | 'fills-pile'
  /** None of these, but its plan turns up a card, completes a run or tidies up before a deal. */
  | 'prepares'
  /** Nothing better was found than to deal from the stock. */
  | 'deal'
  /** The special rule is worth spending now. */
  | 'bury';

/** What the last action of a plan does. Piles count from 0. */
type Goal =
  | { readonly kind: 'turns-up-card' | 'bury'; readonly pile: number }
  | { readonly kind: 'completes-run'; readonly suit: Suit }
  | { readonly kind: 'deal' };

/** What a plan is for, and how many piles are empty at its end. */
export type Purpose = Goal & { readonly emptyPiles: number };

export interface PlannedHint {
  readonly action: Action;
  readonly reason: HintReason;
  /** From `action` to the first that turns up a card, deals or completes a run. */
  readonly plan: readonly Action[];
  readonly purpose: Purpose;
  /** The number of ideas that are thought better. */
  readonly rank: number;
}

/** `route` begins where the player stands. */
export function hintOf(route: readonly Stop[], rank: number): PlannedHint {
  const plan = route.slice(1).map(({ step }) => actionOf(step));
  const [last, end] = route.slice(-2);
  const purpose = { ...goalOf(last, end), emptyPiles: countEmpty(end.piles) };
  const reason = plan.length === 1 ? purpose.kind : reasonFor(route[0], route[1], purpose);
  return { action: plan[0], reason, plan, purpose, rank };
}

export function goalOf(before: Stop, { step, completed }: Stop): Goal {
  const suit = completed.at(before.completed.length);
  if (step === DEAL) return { kind: 'deal' };
  if (suit) return { kind: 'completes-run', suit };
  return { kind: buries(step) ? 'bury' : 'turns-up-card', pile: sourceOf(step) };
}

/** For a move on the way to the goal. */
function reasonFor(before: Stop, { step, piles }: Stop, goal: Goal): HintReason {
  const to = targetOf(step);
  if (piles[sourceOf(step)] === EMPTY) return 'empties-pile';
  if (topRunLength(piles[to]) > countOf(step)) return 'joins-suit';
  return goal.kind === 'deal' && before.piles[to] === EMPTY ? 'fills-pile' : 'prepares';
}
