import type { Action } from '../moves';
import { PILE_COUNT } from '../position';
import { EMPTY, NO_RANK, liesOnFaceDown, topRunLength, type Stack, type Stacker } from './stack';

/** An action in one small integer. The special rule goes from a pile to the same pile. */
export type Step = number;

export const DEAL: Step = 0;

function stepOf(from: number, to: number, count: number): Step {
  return from | (to << 4) | (count << 8);
}

export function sourceOf(step: Step): number {
  return step & 15;
}

export function targetOf(step: Step): number {
  return (step >> 4) & 15;
}

export function countOf(step: Step): number {
  return step >> 8;
}

export function buries(step: Step): boolean {
  return step !== DEAL && sourceOf(step) === targetOf(step);
}

export function actionOf(step: Step): Action {
  const from = sourceOf(step);
  if (step === DEAL) return { kind: 'deal' };
  if (buries(step)) return { kind: 'bury', pile: from };
  return { kind: 'move', from, to: targetOf(step), count: countOf(step) };
}

export function stepFor(action: Action): Step {
  if (action.kind === 'deal') return DEAL;
  if (action.kind === 'bury') return stepOf(action.pile, action.pile, 1);
  return stepOf(action.from, action.to, action.count);
}

/** Plays a move or a burial on `piles`, and leaves any run that it completes where it lies. */
export function play(piles: Stack[], step: Step, stacker: Stacker): void {
  const from = sourceOf(step);
  const to = targetOf(step);
  const source = piles[from];
  if (from === to) {
    piles[from] = stacker.withTopBuried(source);
  } else {
    const count = countOf(step);
    piles[from] = stacker.withoutCards(source, count);
    piles[to] = stacker.withRun(piles[to], source.suit, source.low + count - 1, source.low);
  }
}

/** Says whether to try moving `count` cards, which the rules allow, between two piles. */
export type MoveFilter = (
  piles: readonly Stack[],
  from: number,
  to: number,
  count: number,
) => boolean;

/** The legal moves that pass a filter, and each use of the special rule if `mayBury`. */
export function stepsIn(piles: readonly Stack[], isWanted: MoveFilter, mayBury: boolean): Step[] {
  const steps: Step[] = [];
  let ranksOnTop = 0;
  for (const pile of piles) ranksOnTop |= pile === EMPTY ? -1 : 1 << pile.low;
  for (let from = 0; from < PILE_COUNT; from++) {
    const source = piles[from];
    if (source.low === NO_RANK) continue;
    const length = topRunLength(source);
    if (mayBury && length === 1 && liesOnFaceDown(source)) steps.push(stepOf(from, from, 1));
    const ranksWanted = ((1 << length) - 1) << (source.low + 1);
    if ((ranksOnTop & ranksWanted) === 0) continue;
    for (let to = 0; to < PILE_COUNT; to++) {
      const target = piles[to];
      // Onto a card only one count can fit; onto an empty pile, any.
      const most = target === EMPTY ? length : target.low - source.low;
      if (most < 1 || most > length) continue;
      for (let count = target === EMPTY ? 1 : most; count <= most; count++) {
        if (isWanted(piles, from, to, count)) steps.push(stepOf(from, to, count));
      }
    }
  }
  return steps;
}

export const anyMove: MoveFilter = () => true;

/** Moves that leave one empty pile fewer, as a deal may require. */
export const fillingMove: MoveFilter = (piles, from, to, count) =>
  piles[to] === EMPTY && (piles[from].runs > 1 || count < topRunLength(piles[from]));

/** Moves of a whole run, and splits that make a longer run than the one they break. */
export const directMove: MoveFilter = (piles, from, to, count) => {
  const source = piles[from];
  const target = piles[to];
  const isWholeRun = count === topRunLength(source);
  if (target === EMPTY) return isWholeRun && source.runs > 1 && to === piles.indexOf(EMPTY);
  return isWholeRun || (target.suit === source.suit && target.high > source.high);
};

/** Direct moves, and splits that uncover a card for another top run to join. */
export const purposefulMove: MoveFilter = (piles, from, to, count) => {
  if (directMove(piles, from, to, count)) return true;
  const { suit, low, high } = piles[from];
  const uncovered = low + count;
  return uncovered <= high && piles.some((run) => run.suit === suit && run.high === uncovered - 1);
};

/** Direct moves, and any one card onto an empty pile. */
export const dealersMove: MoveFilter = (piles, from, to, count) =>
  directMove(piles, from, to, count) || (count === 1 && to === piles.indexOf(EMPTY));
