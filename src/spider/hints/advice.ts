import type { Action } from '../moves';
import type { Plan } from './planner';
import { isEmptyPile } from './stack';
import { actionOf, buries, type Step } from './step';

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

export interface Advice {
  readonly action: Action;
  readonly reason: HintReason;
}

/** The first action of a plan. */
export function adviceOf({ steps, deals }: Plan): Advice {
  const step = steps.at(0);
  if (!step) return { action: { kind: 'deal' }, reason: 'deal' };
  return { action: actionOf(step), reason: reasonFor(step, deals) };
}

function reasonFor(step: Step, deals: boolean): HintReason {
  const { left, made, count } = step;
  if (buries(step)) return 'bury';
  if (step.completes) return 'completes-run';
  if (step.turnsUp) return 'turns-up-card';
  if (isEmptyPile(left)) return 'empties-pile';
  if (made.high - made.low + 1 > count) return 'joins-suit';
  return deals && made.below && isEmptyPile(made.below) ? 'fills-pile' : 'prepares';
}
