import { PILE_COUNT } from '../../../spider/position';
import type { Surface } from '../table/surface';
import type { Hand } from './hand';

/** Says whether the key was used. A plain Enter or Space is left to the button that has the focus. */
export function handleKey(event: KeyboardEvent, hand: Hand, surface: Surface): boolean {
  const { key, code, shiftKey, repeat, timeStamp } = event;
  const isOnPile = (event.target as Element).matches('[part=pile]');
  const isOnTable = (event.target as Element).matches('[part=board] *');
  const goTo = (pile: number): void => {
    hand.pointAt((pile + PILE_COUNT) % PILE_COUNT);
    surface.focusPile(hand.cursor);
  };
  const takeMore = (more: number): void =>
    hand.lift ? hand.take(hand.lift.from, hand.lift.count + more) : hand.choose(hand.cursor);

  // By the key's place, since a French keyboard types its digits with Shift.
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  if (digit) {
    goTo(Number(digit) - 1);
    if (!repeat) hand.choose(hand.cursor);
    return true;
  }

  switch (key.length === 1 ? key.toLowerCase() : key) {
    case 'ArrowLeft':
      goTo(hand.cursor - 1);
      return true;
    case 'ArrowRight':
      goTo(hand.cursor + 1);
      return true;
    case 'ArrowUp':
    case 'ArrowDown':
      if (isOnPile) takeMore(key === 'ArrowUp' ? 1 : -1);
      return isOnPile;
    case 'Enter':
    case ' ':
      if (repeat) return isOnTable;
      if (!shiftKey || !isOnPile) return false;
      if (!hand.lift) hand.choose(hand.cursor);
      hand.sendToBestPlace();
      return true;
    case 'Escape':
      if (!hand.lift && !hand.isBurying) return false;
      hand.putBack();
      return true;
    case 'd':
      if (!repeat) hand.deal(timeStamp);
      return true;
    case 's':
      if (!repeat) hand.useSpecialRule();
      return true;
    default:
      return false;
  }
}
