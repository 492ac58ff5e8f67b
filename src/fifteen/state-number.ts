import { GAP, type Board } from './board';

/**
 * The board's rank, from 0, among all arrangements in dictionary order, with the gap as the
 * highest tile. Each cell gives one digit in the factorial number system: the count of lower
 * tiles that come after it.
 */
export function stateNumber({ tiles }: Board): bigint {
  const cells = tiles.length;
  const unplaced = Array.from({ length: cells }, (_, index) => index + 1);
  let rank = 0n;
  for (const tile of tiles) {
    const base = unplaced.length;
    const digit = unplaced.indexOf(tile === GAP ? cells : tile);
    unplaced.splice(digit, 1);
    rank = rank * BigInt(base) + BigInt(digit);
  }
  return rank;
}
