import { h, type FunctionalComponent } from '@stencil/core';
import type { Suit } from '../../../spider/cards';
import { PIPS } from './pips';

/** A pip to set in text. Unlike the suit characters, it never turns into an emoji. */
export const SuitMark: FunctionalComponent<{ suit: Suit }> = ({ suit }) => (
  <svg class="suit-mark" viewBox="-20 -20 40 40" aria-hidden="true">
    <path d={PIPS[suit]} />
  </svg>
);
