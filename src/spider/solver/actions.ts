import type { Action } from '../moves';
import { PILE_COUNT } from '../position';
import { stockLeft, type Quest, type SearchNode } from './node';
import { EMPTY, canBury, topRunLength, type Stack } from './stack';

export const DEAL: Action = { kind: 'deal' };

/** Says whether to try moving `count` cards, which the rules allow, between two piles. */
export type MoveFilter = (
  piles: readonly Stack[],
  from: number,
  to: number,
  count: number,
) => boolean;

/** The legal moves that pass a filter. */
export function movesOf({ piles }: SearchNode, isWanted: MoveFilter): Action[] {
  const moves: Action[] = [];
  for (let from = 0; from < PILE_COUNT; from++) {
    const source = piles[from];
    if (source === EMPTY) continue;
    const length = topRunLength(source);
    for (let to = 0; to < PILE_COUNT; to++) {
      const target = piles[to];
      // Onto a card only one count can fit; onto an empty pile, any.
      const most = target === EMPTY ? length : target.low - source.low;
      if (most < 1 || most > length) continue;
      for (let count = target === EMPTY ? 1 : most; count <= most; count++) {
        if (isWanted(piles, from, to, count)) moves.push({ kind: 'move', from, to, count });
      }
    }
  }
  return moves;
}

/** The legal moves that pass a filter, and every use of the special rule. */
export function movesAndBurialsOf(node: SearchNode, isWanted: MoveFilter): Action[] {
  const actions = movesOf(node, isWanted);
  if (!node.mayBury) return actions;
  for (let pile = 0; pile < PILE_COUNT; pile++) {
    if (canBury(node.piles[pile])) actions.push({ kind: 'bury', pile });
  }
  return actions;
}

export function everyActionOf(node: SearchNode, quest: Quest): Action[] {
  const actions = movesAndBurialsOf(node, anyMove);
  if (stockLeft(node, quest) > 0 && !node.piles.includes(EMPTY)) actions.push(DEAL);
  return actions;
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
