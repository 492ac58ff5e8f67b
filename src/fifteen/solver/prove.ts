import type { ExactSearch } from './exact-search';
import type { Findings } from './findings';
import type { Grid } from './grid';
import { ManhattanSearch } from './manhattan-search';
import type { Shelf } from './patterns/shelf';
import { TableSearch } from './patterns/table-search';
import type { Task } from './task';

/** Where there are no tables, a proof that takes more positions than this is probably hopeless. */
const POSITIONS_WITHOUT_TABLES = 2_000_000;

/**
 * Raises the lower bound until it meets a solution.
 *
 * Better tables pay only on a hard board, and how hard a board is shows only afterwards. So the
 * search goes on for as long as the next tables would take to build, and then builds them.
 */
export function* prove(
  grid: Grid,
  tiles: readonly number[],
  findings: Findings,
  shelf: Shelf | undefined,
): Task {
  while (!findings.isProved) {
    const tables = shelf?.tables;
    let budget = shelf?.nextCost ?? POSITIONS_WITHOUT_TABLES;
    const search = tables ? new TableSearch(grid, tables, tiles) : new ManhattanSearch(grid, tiles);
    for (const positions of deepen(search, findings)) {
      yield positions;
      budget -= positions;
      if (budget < 0 || shelf?.tables !== tables) break;
    }
    if (!shelf) return;
    for (; !findings.isProved && shelf.tables === tables; yield 0) shelf.build();
  }
}

/** IDA*. Every solution of a board has the same parity, so the lengths tried go up by two. */
function* deepen(search: ExactSearch, findings: Findings): Task {
  findings.atLeast = Math.max(findings.atLeast, search.estimate);
  while (!findings.isProved) {
    const route = yield* search.round(findings.atLeast);
    if (route) yield* findings.offer(route);
    else findings.atLeast += 2;
  }
}
