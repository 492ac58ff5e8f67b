import type { Grid } from '../grid';

/** A division of all the tiles into groups, each in ascending order. */
export type Partition = readonly (readonly number[])[];

/** Quick to build, for the first searches. */
const SMALL_4X4: Partition = [
  [1, 2, 3, 5, 6],
  [4, 7, 8, 11, 12],
  [9, 10, 13, 14, 15],
];

const MEDIUM_4X4: Partition = [
  [1, 5, 6, 9, 10, 13],
  [7, 8, 11, 12, 14, 15],
  [2, 3, 4],
];

/** The largest that memory allows. The tile left over is the one whose loss costs least. */
const LARGE_4X4: Partition = [[1, 2, 3, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15], [4]];

const GROUP_SIZE = 6;

export function isClassic({ rows, columns }: Grid): boolean {
  return rows === 4 && columns === 4;
}

/** The partitions to build tables for, each stronger and slower to build than the one before. */
export function partitionsFor(grid: Grid): Partition[] {
  return isClassic(grid) ? [SMALL_4X4, MEDIUM_4X4, LARGE_4X4] : [blocks(grid)];
}

/** The ways to place each group's tiles, which is a measure of the work in building the tables. */
export function placementCount({ cells }: Grid, partition: Partition): number {
  return partition
    .map((group) => group.reduce((ways, _, placed) => ways * (cells - placed), 1))
    .reduce((sum, ways) => sum + ways);
}

/** Cuts the board across its length, since tiles that belong together hinder each other most. */
function blocks({ rows, columns, cells, columnOf }: Grid): Partition {
  const homes = Array.from({ length: cells - 1 }, (_, cell) => cell);
  if (columns > rows) homes.sort((a, b) => columnOf[a] - columnOf[b]);
  const groups: number[][] = [];
  while (homes.length > 0) {
    const tiles = homes.splice(0, GROUP_SIZE).map((cell) => cell + 1);
    groups.push(tiles.sort((a, b) => a - b));
  }
  return groups;
}
