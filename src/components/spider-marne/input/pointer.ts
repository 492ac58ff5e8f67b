import { gestureHandlers, type Gesture, type Point } from '../../../applet/gestures';
import { legalPlaces, type Lift } from '../../../spider/best-place';
import { runLength } from '../../../spider/cards';
import type { Position } from '../../../spider/position';
import { explain } from '../../../spider/problems';
import type { SpiderApplet } from '../definition';
import { cardAt, columnAt, isInside, placePile, type Geometry } from '../table/geometry';
import type { Surface } from '../table/surface';
import type { Hand } from './hand';

/** The longest gap between the taps of a double tap, in milliseconds. */
const DOUBLE_TAP = 400;

interface Tap {
  readonly pile: number;
  readonly time: number;
  /** The cards that the tap lifted. */
  readonly lift: Lift | null;
  readonly hasTurnedUp: boolean;
}

const nothing = (): void => undefined;

/** Taps, double taps and drags on the felt. */
export function pointerHandlers(applet: SpiderApplet, hand: Hand, surface: Surface): object {
  const { session, playback, redraw } = applet;
  let lastTap: Tap | null = null;

  function tapPile(pile: number, count: number | undefined, time: number): void {
    const first = lastTap?.pile === pile && time - lastTap.time < DOUBLE_TAP ? lastTap : null;
    if (first?.hasTurnedUp) return;
    const before = session.position.piles[pile].hidden;
    const isDouble = first?.lift && first.lift === hand.lift;
    if (isDouble && (count ?? first.lift.count) === first.lift.count) hand.sendToBestPlace();
    else hand.choose(pile, count);
    const hasTurnedUp = before.includes(session.position.piles[pile].cards[0]);
    lastTap = { pile, time, lift: hand.lift, hasTurnedUp };
  }

  function dragging(lift: Lift, origin: Point, cardCentre: number): Omit<Gesture, 'tap'> {
    const { position } = session;
    // An undo or a script may change the game under the pointer: the cards then go home.
    const isCurrent = (): boolean => session.position === position;
    return {
      drag({ x, y }): void {
        if (!isCurrent()) return;
        if (!hand.offset) hand.take(lift.from, lift.count);
        hand.offset = { x: x - origin.x, y: y - origin.y };
        redraw();
      },
      drop(point): void {
        if (!isCurrent()) return;
        const centre = cardCentre + point.x - origin.x;
        const to = dropPlace(position, surface.geometry, lift, point, centre);
        if (to === lift.from) hand.release();
        else hand.play({ kind: 'move', to, ...lift });
      },
      cancel: () => hand.release(),
    };
  }

  function pressPile(origin: Point): Gesture {
    const { geometry } = surface;
    const from = columnAt(origin.x);
    const pile = session.position.piles[from];
    const placed = placePile(geometry, pile, from);
    const card = cardAt(geometry, placed, origin.y);
    const count = card?.isFree ? placed.length - card.depth : undefined;
    const tap = (time: number): void => tapPile(from, count, time);
    const column = geometry.columns[from];
    if (count) return { tap, ...dragging({ from, count }, origin, column.x + column.width / 2) };

    const drop = (point: Point): void => {
      // A hurried click slips a little.
      if (columnAt(point.x) === from) return tap(performance.now());
      if (!card?.isFaceUp) return;
      session.refuse(explain({ kind: 'not-a-run', pile: from, run: runLength(pile.cards) }));
    };
    return { tap, drop, drag: nothing, cancel: nothing };
  }

  return gestureHandlers((origin) => {
    if (!playback.takeOver()) return null;
    const { stock, columns } = surface.geometry;
    if (origin.y >= columns[0].y) return pressPile(origin);
    const release = (point: Point, time = performance.now()): void => {
      if (isInside(stock, origin) && isInside(stock, point)) hand.deal(time);
      else hand.release();
    };
    return { tap: (time) => release(origin, time), drop: release, drag: nothing, cancel: nothing };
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
