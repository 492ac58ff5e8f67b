import type { Route } from '../route';
import type { Grid } from './grid';

/**
 * The shortest route inside a window of a few cells that takes some tiles from `starts` to `homes`,
 * whatever becomes of the others. The search is breadth-first, over the cells of those tiles and
 * the gap: 120 arrangements for two tiles in six cells.
 */
export function routeInWindow(
  grid: Grid,
  window: readonly number[],
  startGap: number,
  starts: readonly number[],
  homes: readonly number[],
): Route {
  const found = new Map([[-1, { gap: startGap, cells: starts, route: [] as Route }]]);
  for (const { gap, cells, route } of found.values()) {
    if (cells.every((cell, index) => cell === homes[index])) return route;
    for (const next of window) {
      if (grid.distance(next, gap) !== 1) continue;
      const moved = cells.map((cell) => (cell === next ? gap : cell));
      const key = moved.reduce((digits, cell) => digits * grid.cells + cell, next);
      if (!found.has(key)) found.set(key, { gap: next, cells: moved, route: [...route, next] });
    }
  }
  throw new Error('The board cannot be solved.');
}
