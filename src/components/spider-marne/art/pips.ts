import type { Suit } from '../../../spider/cards';
import { bothWays, place, type Path } from './path';

/** Each suit's pip, 40 units high and centred on the origin. */
export const PIPS: Readonly<Record<Suit, Path>> = {
  S: 'M0-20C5-11 17-6 17 4 17 14 5 15 1 8Q2 16 7 20L-7 20Q-2 16-1 8C-5 15-17 14-17 4-17-6-5-11 0-20Z',
  H: 'M0-10C3-22 19-21 19-8 19 2 6 9 0 20-6 9-19 2-19-8-19-21-3-22 0-10Z',
  D: 'M0-20Q7-9 16 0 7 9 0 20-7 9-16 0-7-9 0-20Z',
  C: 'M0-20C9-20 12-10 5-3 12-8 19-3 19 4 19 14 5 16 1 7Q2 16 7 20L-7 20Q-2 16-1 7C-5 16-19 14-19 4-19-3-12-8-5-3-12-10-9-20 0-20Z',
};

/** A pip of the given height, centred on (x, y). */
export function pip(suit: Suit, x: number, y: number, height: number): Path {
  return place(PIPS[suit], x, y, height / 40);
}

/** The traditional pattern for a rank from 2 to 10. */
export function pipPattern(suit: Suit, rank: number): Path {
  const height = rank < 4 ? 27 : rank < 7 ? 24 : 21;
  const top = 28 + height / 2;
  const single = (y: number): Path => pip(suit, 50, y, height);
  const pair = (y: number): Path => pip(suit, 25, y, height) + pip(suit, 75, y, height);

  let pattern = bothWays(rank < 4 ? single(top) : pair(top));
  if (rank > 8) pattern += bothWays(pair(59.5));
  else if (rank > 5) pattern += pair(70);

  if (rank === 7) pattern += single(54);
  else if (rank === 8) pattern += bothWays(single(54));
  else if (rank === 10) pattern += bothWays(single(49));
  else if (rank % 2 === 1) pattern += single(70);
  return pattern;
}
