import { KING, SUITS, type Suit } from '../cards';
import type { Action } from '../moves';
import { PILE_COUNT, RUN_COUNT, type Position } from '../position';
import { bonusStillPossible } from '../score';
import {
  endsInCompleteRun,
  stackOf,
  withCard,
  withRun,
  withTopBuried,
  withoutCards,
  type Stack,
} from './stack';

/** A position that a search has reached, and how it got there. */
export interface SearchNode {
  readonly piles: readonly Stack[];
  readonly completed: readonly Suit[];
  /** The number of cards dealt since the start of the search. */
  readonly dealt: number;
  readonly mayBury: boolean;
  /** The number of moves since the start of the search. */
  readonly moves: number;
  readonly parent: SearchNode | null;
  readonly action: Action | null;
}

/** What all the searches for one win have in common. */
export interface Quest {
  readonly start: Position;
  /** Whether only a win with the bonus will do. */
  readonly needsBonus: boolean;
}

/** A search that yields, after each slice of work, how many positions that slice examined. */
export type Slices<Result> = Generator<number, Result, void>;

export function rootOf({ piles, completed, buried }: Position): SearchNode {
  return {
    piles: piles.map(stackOf),
    completed,
    dealt: 0,
    mayBury: buried === null,
    moves: 0,
    parent: null,
    action: null,
  };
}

/** The node that a legal action leads to. */
export function childOf(parent: SearchNode, action: Action, { start }: Quest): SearchNode {
  const piles = parent.piles.slice();
  let { completed, dealt, mayBury, moves } = parent;
  if (action.kind === 'move') {
    const { from, to, count } = action;
    const { suit, low } = piles[from];
    piles[from] = withoutCards(piles[from], count);
    piles[to] = withRun(piles[to], suit, low + count - 1, low);
    moves++;
  } else if (action.kind === 'bury') {
    piles[action.pile] = withTopBuried(piles[action.pile]);
    mayBury = false;
    moves++;
  } else {
    for (let pile = 0; pile < PILE_COUNT; pile++) {
      piles[pile] = withCard(piles[pile], start.stock[dealt++]);
    }
  }
  // In a layout, a run that leaves may uncover another that is complete.
  while (piles.some(endsInCompleteRun)) completed = putRunsAway(piles, completed);
  return { piles, completed, dealt, mayBury, moves, parent, action };
}

/** Takes the complete runs off `piles`: first those of the suit last put away, then the others. */
function putRunsAway(piles: Stack[], completed: readonly Suit[]): Suit[] {
  const sameSuit: Suit[] = [];
  const others: Suit[] = [];
  piles.forEach((pile, index) => {
    if (!endsInCompleteRun(pile)) return;
    const suit = SUITS[pile.suit];
    (suit === completed.at(-1) ? sameSuit : others).push(suit);
    piles[index] = pile.beneath;
  });
  return [...completed, ...sameSuit, ...others];
}

export function isWin({ completed }: SearchNode): boolean {
  return completed.length === RUN_COUNT;
}

export function stockLeft({ dealt }: SearchNode, { start }: Quest): number {
  return start.stock.length - dealt;
}

/** Whether the runs put away forfeit a bonus that is needed, or leave too few cards to deal on. */
export function isDoomed(node: SearchNode, quest: Quest): boolean {
  const { completed } = node;
  if (completed === node.parent?.completed) return false;
  if (quest.needsBonus && !bonusStillPossible({ completed, suits: quest.start.suits })) return true;
  const inStock = stockLeft(node, quest);
  const onTable = (RUN_COUNT - completed.length) * KING - inStock;
  return inStock > 0 && onTable < PILE_COUNT;
}

/** The actions that lead from the start of the search to a node. */
export function lineTo(node: SearchNode): Action[] {
  const line: Action[] = [];
  for (let step: SearchNode | null = node; step?.action; step = step.parent) line.push(step.action);
  return line.reverse();
}
