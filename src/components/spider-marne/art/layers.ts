import { ACE, type Face } from '../../../spider/cards';
import { figure } from './figures';
import { glyph } from './glyphs';
import { bothWays, type Layer } from './path';
import { pip, pipPattern } from './pips';

/** A full face, from back to front. Its index fits the strip that shows of a covered card. */
export function fullFace({ rank, suit }: Face, index: string): Layer[] {
  const corners = bothWays(pip(suit, index === '10' ? 38 : 32, 13, 18));
  const ranks: Layer = ['rank', bothWays(glyph(index, 8, 5.5, 15))];
  if (rank === ACE) return [ranks, ['pips', corners + pip(suit, 50, 70, 56)]];
  if (rank <= 10) return [ranks, ['pips', corners + pipPattern(suit, rank)]];
  return [...figure(rank), ranks, ['pips', corners + bothWays(pip(suit, 20, 40, 21))]];
}

/** The face of a card too small for patterns and figures: a wide index and one big pip. */
export function smallFace({ suit }: Face, index: string): Layer[] {
  return [
    ['rank large', glyph(index, index === '10' ? 10 : 13, 10, 31)],
    ['pips', pip(suit, 75, 25, 37) + pip(suit, 50, 93, 68)],
  ];
}
