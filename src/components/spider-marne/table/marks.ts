import { legalPlaces } from '../../../spider/best-place';
import { buriablePiles, type Action } from '../../../spider/moves';
import type { Position } from '../../../spider/position';
import type { Hand } from '../input/hand';

export type Mark = 'lifted' | 'target' | 'hinted' | 'refused' | 'moved';

/** What is lit on the table. */
export interface Marks {
  /** By key. */
  readonly cards: Map<number, Mark>;
  /** Empty piles, by index. */
  readonly piles: Map<number, Mark>;
  stock?: Mark;
}

/** `last` is the action that led to the position, if its cards are still where it put them. */
export function marksOf(position: Position, hand: Hand, hint?: Action, last?: Action): Marks {
  const marks: Marks = { cards: new Map(), piles: new Map() };
  const markTop = (pile: number, mark: Mark, count = 1): void => {
    const { cards } = position.piles[pile];
    if (cards.length === 0) marks.piles.set(pile, mark);
    for (const { key } of cards.slice(-count)) marks.cards.set(key, mark);
  };

  if (hand.lift) {
    markTop(hand.lift.from, 'lifted', hand.lift.count);
    for (const pile of legalPlaces(position, hand.lift)) markTop(pile, 'target');
  } else if (hand.isBurying) {
    for (const pile of buriablePiles(position)) markTop(pile, 'target');
  } else if (hand.placeless) {
    markTop(hand.placeless.from, 'refused', hand.placeless.count);
  } else if (hand.wasDealRefused) {
    position.piles.forEach(({ cards }, pile) => cards.length === 0 && markTop(pile, 'refused'));
  } else if (hint?.kind === 'move') {
    markTop(hint.from, 'hinted', hint.count);
    markTop(hint.to, 'target');
  } else if (hint?.kind === 'bury') {
    markTop(hint.pile, 'hinted');
  } else if (hint) {
    marks.stock = 'hinted';
  } else if (last?.kind === 'move') {
    markTop(last.to, 'moved', last.count);
  }
  return marks;
}
