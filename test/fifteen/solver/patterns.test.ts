import { describe, expect, test } from '@jest/globals';
import { type Board, GAP, orderedBoard } from '../../../src/fifteen/board';
import { shuffledBoard } from '../../../src/fifteen/shuffle';
import type { ExactSearch } from '../../../src/fifteen/solver/exact-search';
import { Findings } from '../../../src/fifteen/solver/findings';
import { Grid } from '../../../src/fifteen/solver/grid';
import { ManhattanSearch } from '../../../src/fifteen/solver/manhattan-search';
import { orderAt, rankOf } from '../../../src/fifteen/solver/patterns/orders';
import { type Partition, partitionsFor } from '../../../src/fifteen/solver/patterns/partitions';
import { tabulateShapes } from '../../../src/fifteen/solver/patterns/shapes';
import { TableCaches, TableCache } from '../../../src/fifteen/solver/patterns/table-cache';
import { PatternTable } from '../../../src/fifteen/solver/patterns/table';
import { TableSearch } from '../../../src/fifteen/solver/patterns/table-search';
import { deepen } from '../../../src/fifteen/solver/prove';
import { exhaustiveSearch, finish, replay, sample } from './helpers';

function buildTables(grid: Grid, partition: Partition): PatternTable[] {
  return partition.map((group) =>
    finish(PatternTable.build(grid, group, finish(tabulateShapes(grid, group.length)))),
  );
}

function shortestLength(board: Board, search: ExactSearch): number {
  const findings = new Findings(board.tiles.indexOf(GAP));
  finish(deepen(search, findings));
  return replay(board, findings.best.moves);
}

test('ranks and orders are inverses, in dictionary order', () => {
  const orders = Array.from({ length: 120 }, (_, rank) => orderAt(rank, 5));
  expect(orders.map(rankOf)).toEqual([...orders.keys()]);
  expect(orders).toEqual([...orders].sort());
});

test('every partition holds each tile once, in at most three ascending groups', () => {
  for (let rows = 2; rows <= 8; rows++) {
    for (let columns = 2; rows * columns <= 16; columns++) {
      const tiles = orderedBoard({ rows, columns }).tiles.slice(0, -1);
      for (const partition of partitionsFor(new Grid({ rows, columns }))) {
        expect(partition.length).toBeLessThanOrEqual(3);
        expect(partition.flat().sort((a, b) => a - b)).toEqual(tiles);
        for (const group of partition) expect(group).toEqual([...group].sort((a, b) => a - b));
      }
    }
  }
});

test('a table of all seven tiles of a 2×4 holds the true distances', () => {
  const grid = new Grid({ rows: 2, columns: 4 });
  const [table] = buildTables(grid, [[1, 2, 3, 4, 5, 6, 7]]);
  const known = sample(exhaustiveSearch(grid), 4000);
  const distances = known.map(({ board: { tiles } }) => {
    const cells = table.group.map((tile) => tiles.indexOf(tile));
    return table.distance(table.locate(cells, tiles.indexOf(GAP)));
  });
  expect(distances).toEqual(known.map(({ distance }) => distance));
});

describe('a search with tables', () => {
  test.each([
    [2, 2, Infinity],
    [2, 4, Infinity],
    [4, 2, Infinity],
    [3, 3, 18],
    [3, 4, 14],
  ])('on %i×%i agrees with exhaustive search to a radius of %d', (rows, columns, radius) => {
    const grid = new Grid({ rows, columns });
    const tables = buildTables(grid, partitionsFor(grid)[0]);
    for (const { board, distance } of sample(exhaustiveSearch(grid, radius), 200)) {
      expect(shortestLength(board, new TableSearch(grid, tables, board.tiles))).toBe(distance);
    }
  });

  test('on 4×4 agrees with the search without, from a bound at least as high', () => {
    const grid = new Grid({ rows: 4, columns: 4 });
    const tables = buildTables(grid, partitionsFor(grid)[0]);
    for (let seed = 1; seed <= 20; seed++) {
      const board = shuffledBoard(grid, seed, 36);
      const withTables = new TableSearch(grid, tables, board.tiles);
      const without = new ManhattanSearch(grid, board.tiles);
      expect(withTables.estimate).toBeGreaterThanOrEqual(without.estimate);
      expect(shortestLength(board, withTables)).toBe(shortestLength(board, without));
    }
  });
});

test('a solver keeps the tables of the 4×4 and the latest other size', () => {
  const caches = new TableCaches();
  const cacheFor = (rows: number, columns: number): unknown =>
    caches.cacheFor(new Grid({ rows, columns }));
  const [classic, wide] = [cacheFor(4, 4), cacheFor(3, 4)];
  expect(cacheFor(3, 4)).toBe(wide);
  expect(cacheFor(4, 3)).not.toBe(wide);
  expect(cacheFor(3, 4)).not.toBe(wide);
  expect(cacheFor(4, 4)).toBe(classic);
  expect(cacheFor(3, 6)).toBeUndefined();
});

describe('the 4×4 cache', () => {
  function search(cache: TableCache, positions: number): void {
    cache.beginSearch();
    cache.charge(positions / 2);
    cache.charge(positions / 2);
  }

  test('builds only its small tables until several hard searches have earned more', () => {
    const cache = new TableCache(new Grid({ rows: 4, columns: 4 }));
    while (cache.isEarned) cache.build();
    expect(cache.tables?.map(({ group }) => group.length)).toEqual([5, 5, 5]);
    for (let count = 0; count < 100; count++) search(cache, 1000);
    search(cache, 1_000_000);
    search(cache, 100_000);
    expect(cache.isEarned).toBe(false);
    search(cache, 100_000);
    expect([cache.isEarned, cache.isOverdue]).toEqual([true, false]);
  });

  test('stops a search that has lost as much time as tables would take', () => {
    const cache = new TableCache(new Grid({ rows: 4, columns: 4 }));
    search(cache, 1_000_000);
    expect(cache.isOverdue).toBe(true);
    while (cache.isOverdue) cache.build();
    expect(cache.tables).toHaveLength(3);
  });
});
