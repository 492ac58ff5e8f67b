import { h, type FunctionalComponent } from '@stencil/core';
import type { Face } from '../../../spider/cards';
import { fullFace, smallFace } from './layers';
import type { Layer } from './path';

interface CardFaceProps {
  face: Face;
  /** The rank as printed: A, 2 to 10, then J, Q, K or V, D, R. */
  index: string;
  /** Whether to draw the simpler face, for cards under about 56 px wide. */
  small: boolean;
}

/** Twins, and all the elements of a page, share the work of drawing a face. */
const drawn = new Map<string, Layer[]>();

function layersOf({ face, index, small }: CardFaceProps): Layer[] {
  const key = index + face.suit + small;
  const layers = drawn.get(key) ?? (small ? smallFace : fullFace)(face, index);
  drawn.set(key, layers);
  return layers;
}

/** What is printed on a card, in `currentColor`. The paper is the parent's to supply. */
export const CardFace: FunctionalComponent<CardFaceProps> = (props) => (
  <svg class="face" viewBox="0 0 100 140" aria-hidden="true">
    {layersOf(props).map(([paint, shape]) => (
      <path class={paint} d={shape} />
    ))}
  </svg>
);
