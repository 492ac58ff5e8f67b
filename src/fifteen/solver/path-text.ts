import type { Work } from '../../game/search';
import { writeSlide } from '../notation';
import { type Path, slidesAlong } from '../path';

const SLIDES_A_STEP = 1000;

/** Writes a path in the move notation, with runs merged. It may hold 100,000 moves. */
export function* writePath(start: number, path: Path): Work<string> {
  const words: string[] = [];
  for (const slide of slidesAlong(start, path)) {
    if (words.push(writeSlide(slide)) % SLIDES_A_STEP === 0) yield 0;
  }
  return words.join(' ');
}
