import { gestureHandlers, type Gesture, type Point } from '../../applet/gestures';
import { interrupt } from '../../applet/interrupt';
import { indexOf } from '../../fifteen/board';
import { TRAVEL, roomToSlide, slideFrom, type Direction, type Slide } from '../../fifteen/moves';
import { explain } from '../../fifteen/problems';
import type { FifteenApplet } from './definition';
import { cellUnder, inCells } from './geometry';
import { logLine } from './narration';

/** Tiles held under the pointer, a fraction of a cell along their way. */
export interface Drag {
  readonly slide: Slide;
  readonly progress: number;
}

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'U',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  ArrowRight: 'R',
};

/** In cells: tiles pushed this far go on, and a pointer that moved less has only tapped. */
const DECISIVE = 0.2;

/** Turns the pointer and the keys into slides. */
export class FifteenInput {
  drag: Drag | null = null;
  readonly pointerHandlers = gestureHandlers((point) => this.#press(point));

  constructor(private readonly applet: FifteenApplet) {
    applet.session.onChange(() => (this.drag = null));
  }

  handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const direction = ARROWS[key];
    if (!direction) return false;
    const { session, dialogue } = this.applet;
    if (!interrupt(this.applet)) return true;
    const room = roomToSlide(session.position.board, direction);
    // A key against the edge is a slip of a fast hand: it is spoken, and no message covers the last.
    if (room === 0) dialogue.speak(explain({ kind: 'off-board', direction, available: 0 }));
    else session.act({ direction, count: shiftKey ? room : 1 });
    return true;
  }

  #press(origin: Point): Gesture {
    const { session, shown: position, log, redraw } = this.applet;
    const { board } = position;
    const cell = cellUnder(board, origin);
    const slide = interrupt(this.applet) ? slideFrom(board, cell) : null;
    let farthest = 0;

    /** How far the pointer has gone along the slide, in cells. */
    const travelTo = (point: Point): number => {
      const [from, to] = [inCells(board, origin), inCells(board, point)];
      const [down, right] = [to.row - from.row, to.column - from.column];
      farthest = Math.max(farthest, Math.hypot(down, right));
      const way = slide && TRAVEL[slide.direction];
      return way ? down * way.row + right * way.column : 0;
    };
    const hold = (drag: Drag | null): void => {
      this.drag = session.position === position ? drag : null;
      redraw();
    };
    const release = (isMeant: boolean): void => {
      hold(null);
      log.add([logLine({ kind: 'click', tile: board.tiles[indexOf(board, cell)], ...cell })]);
      if (slide && isMeant && session.position === position) session.act(slide);
    };

    return {
      drag(point): void {
        const progress = Math.min(1, Math.max(0, travelTo(point)));
        hold(slide && { slide, progress });
      },
      drop: (point) => release(travelTo(point) >= DECISIVE || farthest < DECISIVE),
      tap: () => release(true),
      cancel: () => hold(null),
    };
  }
}
