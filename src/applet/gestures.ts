/** A place on a surface, in widths of that surface from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a surface does with one press, from its start to its end. */
export interface Gesture {
  /** The pointer has left the place of the press, and is now at `point`. */
  drag(point: Point): void;
  /** `time` is the event's time stamp, here and below. */
  drop(point: Point, time: number): void;
  /** The pointer went up without leaving. */
  tap(time: number): void;
  /** The browser took the pointer, to scroll for instance. */
  cancel(): void;
}

export type PointerHandlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
  (event: PointerEvent) => void
>;

/** How far a pointer may wander in a tap, in screen pixels. */
const SLOP = 6;

/**
 * Turns pointer events on a surface into gestures. The surface is measured at each event, so that
 * scaling, scrolling and layout shifts never part the pointer from what it holds.
 */
export function gestureHandlers(
  press: (point: Point) => Gesture | null,
  redraw: () => void,
): PointerHandlers {
  let current: { down: PointerEvent; gesture: Gesture; isDrag: boolean } | null = null;

  function follow(event: PointerEvent): typeof current {
    if (current?.down.pointerId !== event.pointerId) return null;
    const { clientX, clientY } = current.down;
    current.isDrag ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLOP;
    return current;
  }

  function cancel(): void {
    current?.gesture.cancel();
    current = null;
    redraw();
  }

  return {
    onPointerDown(event): void {
      if (event.button !== 0) return;
      // A fast player's next finger lands before the last one has lifted.
      if (current && !current.isDrag && !event.isPrimary) current.gesture.tap(event.timeStamp);
      cancel();
      const gesture = press(pointOf(event));
      if (!gesture) return;
      current = { down: event, gesture, isDrag: false };
      // Only a real pointer can be captured.
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event): void {
      const held = follow(event);
      if (!held?.isDrag) return;
      if (event.buttons === 0) return cancel();
      held.gesture.drag(pointOf(event));
      redraw();
    },
    onPointerUp(event): void {
      const held = follow(event);
      if (!held) return;
      current = null;
      if (held.isDrag) held.gesture.drop(pointOf(event), event.timeStamp);
      else held.gesture.tap(event.timeStamp);
      redraw();
    },
    onPointerCancel(event): void {
      if (follow(event)) cancel();
    },
  };
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const surface = currentTarget as HTMLElement;
  const { left, top, width, height } = surface.getBoundingClientRect();
  // A parent may scale the two axes differently.
  const heightInWidths = surface.offsetHeight / surface.offsetWidth;
  return { x: (clientX - left) / width, y: ((clientY - top) / height) * heightInWidths };
}
