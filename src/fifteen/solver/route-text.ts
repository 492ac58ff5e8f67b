import { writeSlide } from '../notation';
import { type Route, slidesAlong } from '../route';
import type { Task } from './task';

const SLIDES_A_STEP = 1000;

/** Writes a route in the move notation, with runs merged. It may hold 100,000 moves. */
export function* writeRoute(start: number, route: Route): Task<string> {
  const words: string[] = [];
  for (const slide of slidesAlong(start, route)) {
    if (words.push(writeSlide(slide)) % SLIDES_A_STEP === 0) yield 0;
  }
  return words.join(' ');
}
