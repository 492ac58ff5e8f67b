import type { Path } from '../path';
import type { Grid } from './grid';

/**
 * The shortest path inside a window of a few cells that takes some tiles from `starts` to `homes`,
 * whatever becomes of the others. The search is breadth-first, over the cells of those tiles and
 * the gap: 120 arrangements for two tiles in six cells.
 */
export function pathInWindow(
  grid: Grid,
  window: readonly number[],
  startGap: number,
  starts: readonly number[],
  homes: readonly number[],
): Path {
  const found = new Map([[-1, { gap: startGap, cells: starts, path: [] as Path }]]);
  for (const { gap, cells, path } of found.values()) {
    if (cells.every((cell, index) => cell === homes[index])) return path;
    for (const next of window) {
      if (grid.distance(next, gap) !== 1) continue;
      const moved = cells.map((cell) => (cell === next ? gap : cell));
      const key = moved.reduce((digits, cell) => digits * grid.cells + cell, next);
      if (!found.has(key)) found.set(key, { gap: next, cells: moved, path: [...path, next] });
    }
  }
  throw new Error('The board cannot be solved.');
}
