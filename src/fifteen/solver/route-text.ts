import type { Direction } from '../moves';
import { writeSlide } from '../notation';
import type { Route } from './grid';
import type { Task } from './task';

const SLIDES_A_STEP = 1000;

/** Writes a route in the move notation, with runs merged. It may hold 100,000 moves. */
export function* writeRoute(start: number, route: Route): Task<string> {
  const parts: string[] = [];
  let slides: string[] = [];
  for (let index = 0, gap = start; index < route.length;) {
    const stride = route[index] - gap;
    let count = 0;
    for (; route[index] === gap + stride; gap += stride, index++) count++;
    slides.push(writeSlide({ direction: tileDirection(stride), count }));
    if (slides.length === SLIDES_A_STEP || index === route.length) {
      parts.push(slides.join(' '));
      slides = [];
      yield 0;
    }
  }
  return parts.join(' ');
}

/** The tile travels against the gap. */
function tileDirection(gapStride: number): Direction {
  if (gapStride === 1) return 'L';
  if (gapStride === -1) return 'R';
  return gapStride > 0 ? 'U' : 'D';
}
