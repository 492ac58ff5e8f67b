import { PILE_COUNT } from '../../../spider/position';
import type { Surface } from '../table/surface';
import type { Hand } from './hand';

/** Says whether the key was used. */
export function handleKey(event: KeyboardEvent, hand: Hand, surface: Surface): boolean {
  const { key, code, shiftKey, repeat, timeStamp } = event;
  const target = event.target as Element;
  // A click on a card leaves the focus on the frame, and the keys go on from that card's pile.
  const followsClick = hand.lift !== null && target.matches('.frame');
  const isOnPile = followsClick || target.matches('[part=pile]');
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
      if (isOnPile && !hand.isBurying) takeMore(key === 'ArrowUp' ? 1 : -1);
      return isOnPile;
    case 'Enter':
    case ' ':
      if (repeat) return target.matches('[part=board] *');
      if (!isOnPile) return false;
      if (!shiftKey || !hand.lift) hand.choose(hand.cursor);
      if (shiftKey) hand.sendToBestPlace();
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
