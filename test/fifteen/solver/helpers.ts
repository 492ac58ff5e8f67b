import { type Board, isGoal, orderedBoard, type Size } from '../../../src/fifteen/board';
import { applySlide, DIRECTIONS, moveCountOf } from '../../../src/fifteen/moves';
import { readSlides } from '../../../src/fifteen/notation';
import type { Search, Solution } from '../../../src/game/search';

export interface Known {
  readonly board: Board;
  readonly distance: number;
}

export function finish<Result>(work: Generator<unknown, Result, void>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The first solution that a search reports. */
export function firstSolution(search: Search<Solution>): Solution {
  for (;;) {
    const slice = search.next();
    if (slice.done) return slice.value;
    if (slice.value.best.outcome === 'solved') return slice.value.best;
  }
}

/** Plays a text through the rules, throws unless it reaches the goal, and counts its moves. */
export function replay(start: Board, moves: string): number {
  const slides = readSlides(moves);
  if (!slides.ok) throw new Error(`Unreadable: ${moves}`);
  let board = start;
  for (const slide of slides.value) {
    const next = applySlide(board, slide);
    if (!next.ok) throw new Error(`Illegal: ${moves}`);
    board = next.value;
  }
  if (!isGoal(board)) throw new Error(`Not a solution: ${moves}`);
  return moveCountOf(slides.value);
}

/** Every board within `radius` moves of the goal, nearest first, found with the rules alone. */
export function exhaustiveSearch(size: Size, radius = Infinity): Known[] {
  const goal = orderedBoard(size);
  const found = new Map<string, Known>([[goal.tiles.join(), { board: goal, distance: 0 }]]);
  for (const { board, distance } of found.values()) {
    if (distance === radius) break;
    for (const direction of DIRECTIONS) {
      const next = applySlide(board, { direction, count: 1 });
      if (!next.ok) continue;
      const key = next.value.tiles.join();
      if (!found.has(key)) found.set(key, { board: next.value, distance: distance + 1 });
    }
  }
  return [...found.values()];
}

/** About `count` evenly spaced items, the last one among them. */
export function sample<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, index) => (items.length - 1 - index) % stride === 0);
}
