import type { Work } from '../../game/search';
import type { ExactSearch } from './exact-search';
import type { Findings } from './findings';
import type { Grid } from './grid';
import { ManhattanSearch } from './manhattan-search';
import type { TableCache } from './patterns/table-cache';
import { TableSearch } from './patterns/table-search';

/** Where there are no tables, a proof that takes more positions than this is probably hopeless. */
const POSITIONS_WITHOUT_TABLES = 2_000_000;

/** Raises the lower bound until it meets a solution, with better tables whenever they are due. */
export function* prove(
  grid: Grid,
  tiles: readonly number[],
  findings: Findings,
  cache: TableCache | undefined,
): Work {
  while (!findings.isProved) {
    const tables = cache?.tables;
    const search = tables ? new TableSearch(grid, tables, tiles) : new ManhattanSearch(grid, tiles);
    let examined = 0;
    for (const positions of deepen(search, findings)) {
      yield positions;
      examined += positions;
      cache?.charge(positions);
      if (!cache && examined > POSITIONS_WITHOUT_TABLES) return;
      if (cache?.isOverdue || cache?.tables !== tables) break;
    }
    for (; !findings.isProved && cache?.isOverdue; yield 0) cache.build();
  }
}

/** IDA*. Every solution of a board has the same parity, so the lengths tried go up by two. */
export function* deepen(search: ExactSearch, findings: Findings): Work {
  findings.atLeast = Math.max(findings.atLeast, search.estimate);
  while (!findings.isProved) {
    yield* search.round(findings);
    if (!findings.isProved) findings.atLeast += 2;
  }
}
