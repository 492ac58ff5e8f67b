import type { Gesture, Point } from '../../../applet/gestures';
import { legalPlaces, type Lift } from '../../../spider/best-place';
import { runLength } from '../../../spider/cards';
import type { Refusal } from '../../../spider/moves';
import type { Position } from '../../../spider/position';
import type { SpiderContext } from '../context';
import { cardAt, columnAt, isInside, placePile, type Geometry } from '../table/geometry';
import type { Surface } from '../table/surface';
import type { Hand } from './hand';

/** The longest gap between the taps of a double tap, in milliseconds. */
const DOUBLE_TAP = 400;

/** In card widths: a hurried tap slips a little, and must not become a drag. */
const SLIP = 0.35;

interface Tap {
  readonly pile: number;
  /** How many cards of the top run it pointed at. */
  readonly count?: number;
  readonly time: number;
  /** The position, if the tap played nothing in it and so may begin a double tap. */
  readonly unplayed: Position | null;
  readonly hasTurnedUp: boolean;
}

const nothing = (): void => undefined;

/** Taps, double taps and drags on the felt. */
export function pointerHandlers(context: SpiderContext, hand: Hand, surface: Surface): object {
  let lastTap: Tap | null = null;

  function tapPile(pile: number, count: number | undefined, time: number): void {
    const first = lastTap?.pile === pile && time - lastTap.time < DOUBLE_TAP ? lastTap : null;
    if (first?.hasTurnedUp) return;
    const before = context.position;
    const isDouble = first?.unplayed === before && first.count === count;
    const mayBeginDouble = !isDouble && !hand.isBurying;
    if (isDouble) {
      hand.take(pile, count);
      hand.sendToBestPlace();
    } else {
      hand.choose(pile, count);
    }
    const hasTurnedUp = before.piles[pile].hidden.includes(context.position.piles[pile].cards[0]);
    lastTap = { pile, count, time, unplayed: mayBeginDouble ? before : null, hasTurnedUp };
  }

  function carrying(lift: Lift, origin: Point, tap: Gesture['tap']): Gesture {
    const { position } = context;
    const { geometry } = surface;
    const column = geometry.columns[lift.from];
    let carried: Lift | null = null;
    // Escape, an undo or a script may empty the hand under the pointer: the cards then go home.
    const isCurrent = (): boolean =>
      context.position === position && (!carried || carried === hand.lift);
    return {
      tap,
      drag(point): void {
        const offset = { x: point.x - origin.x, y: point.y - origin.y };
        const isSlip = !carried && Math.hypot(offset.x, offset.y) < SLIP * geometry.card.width;
        if (isSlip || !isCurrent()) return;
        if (!carried) hand.take(lift.from, lift.count);
        carried = hand.lift;
        hand.offset = offset;
      },
      drop(point, time): void {
        this.drag(point);
        if (!isCurrent()) return;
        if (!carried) return tap(time);
        const centre = column.x + column.width / 2 + point.x - origin.x;
        const to = dropPlace(position, geometry, lift, point, centre);
        if (to === lift.from) hand.release();
        else hand.play({ kind: 'move', to, ...lift });
      },
      cancel: () => hand.release(),
    };
  }

  function pressPile(origin: Point): Gesture {
    const { geometry } = surface;
    const from = columnAt(origin.x);
    const pile = context.position.piles[from];
    const placed = placePile(geometry, pile, from);
    const card = cardAt(geometry, placed, origin.y);
    const count = card?.isFree ? placed.length - card.depth : undefined;
    const tap = (time: number): void => tapPile(from, count, time);
    if (count) return carrying({ from, count }, origin, tap);

    const drop = (point: Point, time: number): void => {
      if (columnAt(point.x) === from) return tap(time);
      if (!card?.isFaceUp) return;
      const refusal: Refusal = { kind: 'not-a-run', pile: from, run: runLength(pile.cards) };
      context.refuse(refusal);
    };
    return { tap, drop, drag: nothing, cancel: nothing };
  }

  return context.gestures((origin) => {
    const { stock, columns } = surface.geometry;
    if (origin.y >= columns[0].y) return pressPile(origin);
    const drop = (point: Point, time: number): void => {
      if (isInside(stock, origin) && isInside(stock, point)) hand.deal(time);
      else hand.release();
    };
    return { tap: (time) => drop(origin, time), drop, drag: nothing, cancel: nothing };
  });
}

/** The column under the pointer if the cards can go there, else a legal one that they overlap. */
function dropPlace(
  position: Position,
  { columns, height }: Geometry,
  lift: Lift,
  point: Point,
  cardCentre: number,
): number {
  const reach = columns[0].width * 0.9;
  const felt = { x: -reach, y: -reach, width: 1 + 2 * reach, height: height + 2 * reach };
  const under = columnAt(point.x);
  if (!isInside(felt, point) || (under === lift.from && columnAt(cardCentre) === under)) {
    return lift.from;
  }
  const legal = legalPlaces(position, lift);
  if (legal.includes(under)) return under;
  const overlaps = (pile: number): boolean =>
    Math.abs(columns[pile].x + columns[pile].width / 2 - cardCentre) < reach;
  return legal.find(overlaps) ?? under;
}
