import { ACE, type Face } from '../../../spider/cards';
import { figure } from './figures';
import { glyph } from './glyphs';
import { bothWays, type Layer } from './path';
import { spadeInlay } from './inlay';
import { pip, pipPattern } from './pips';

/** A full face, from back to front. Its index fits the strip that shows of a covered card. */
export function fullFace({ rank, suit }: Face, index: string): Layer[] {
  const corners = bothWays(pip(suit, index === '10' ? 39 : 32, 12.5, 18));
  const ranks: Layer = ['rank', bothWays(glyph(index, 7.5, 5, 15))];
  if (rank === ACE && suit === 'S') {
    return [ranks, ['pips', corners + pip(suit, 50, 69, 78)], ...spadeInlay()];
  }
  if (rank === ACE) return [ranks, ['pips', corners + pip(suit, 50, 70, 60)]];
  if (rank <= 10) return [ranks, ['pips', corners + pipPattern(suit, rank)]];
  return [...figure(rank), ranks, ['pips', corners + bothWays(pip(suit, 18, 39, 20))]];
}

/** The face of a card too small for patterns and figures: a wide index and one big pip. */
export function smallFace({ suit }: Face, index: string): Layer[] {
  return [
    ['rank large', glyph(index, index === '10' ? 10 : 13, 8.5, 30)],
    ['pips', pip(suit, 76, 23.5, 36) + pip(suit, 50, 92, 68)],
  ];
}
