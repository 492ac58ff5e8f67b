import { h, type FunctionalComponent } from '@stencil/core';
import type { Point } from '../../../applet/gestures';
import type { Language } from '../../../game/wording';
import { indexOfRank } from '../../../spider/card-names';
import { writeCard } from '../../../spider/notation';
import { CardFace } from '../art/card-face';
import type { Geometry } from './geometry';
import type { Mark } from './marks';
import type { Staged } from './scene';

interface Props extends Staged {
  geometry: Geometry;
  mark?: Mark;
  /** How far the player has dragged it. */
  offset: Point | null;
  /** The URL of the embedder's own face. */
  picture?: string;
  language: Language;
}

/** Stacking levels: cards in flight pass over those at rest, and held ones over all. */
const FLYING = 200;
const HELD = 400;

export const CardView: FunctionalComponent<Props> = (props) => {
  const { placement, delay, geometry, mark, offset, picture, language } = props;
  const { card, scale, zone, depth, isFaceUp, isFree, isCovered } = placement;
  const left = (placement.x + (offset?.x ?? 0)) / geometry.card.width;
  const top = (placement.y + (offset?.y ?? 0)) / geometry.card.height;
  const level = offset ? HELD : delay === null ? 1 : FLYING;
  const index = indexOfRank(card.rank, language);
  return (
    <div
      key={card.key}
      part="card"
      class={{
        free: isFree,
        blocked: isFaceUp && !isFree && zone !== 'completed',
        covered: isCovered,
        held: offset !== null,
        dealable: zone === 'stock',
      }}
      data-card={isFaceUp ? writeCard(card) : undefined}
      data-mark={mark}
      style={{
        transform: `translate(${percent(left)},${percent(top)}) scale(${scale.toFixed(3)})`,
        zIndex: String(level + depth),
        transitionDelay: `${delay ?? 0}ms`,
      }}
    >
      {!isFaceUp ? (
        !isCovered && <div class="back" />
      ) : picture ? (
        <img src={picture} alt="" draggable={false} />
      ) : (
        <CardFace face={card} index={index} small={geometry.isSmall} />
      )}
    </div>
  );
};

export function percent(fraction: number): string {
  return `${(fraction * 100).toFixed(2)}%`;
}
