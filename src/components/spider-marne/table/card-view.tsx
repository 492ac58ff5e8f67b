import { h, type FunctionalComponent } from '@stencil/core';
import type { Point } from '../../../applet/gestures';
import type { Language } from '../../../game/wording';
import { indexOfRank } from '../../../spider/card-names';
import { writeCard } from '../../../spider/notation';
import { CardFace } from '../art/card-face';
import type { Mark } from './marks';
import type { Staged } from './scene';

interface Props extends Staged {
  isSmall: boolean;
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
  const { placement, delay, isSmall, mark, offset, picture, language } = props;
  const { card, scale, zone, depth, isFaceUp, isFree, isCovered } = placement;
  // In widths of the board: WebKit rounds a percentage of the card's own width, and cards drift.
  const left = ((placement.x + (offset?.x ?? 0)) * 100).toFixed(3);
  const top = ((placement.y + (offset?.y ?? 0)) * 100).toFixed(3);
  const level = offset ? HELD : delay === null ? 1 : FLYING;
  const index = indexOfRank(card.rank, language);
  const isHeld = offset !== null;
  // Only the plainly styled carrier changes when a card moves, which keeps restyling cheap.
  return (
    <div
      key={card.key}
      class={isHeld ? 'carrier held' : 'carrier'}
      style={{
        transform: `translate(${left}cqw,${top}cqw) scale(${scale.toFixed(3)})`,
        zIndex: String(level + depth),
        transitionDelay: `${delay ?? 0}ms`,
      }}
    >
      <div
        part="card"
        class={{
          free: isFree,
          blocked: isFaceUp && !isFree && zone !== 'completed',
          covered: isCovered,
          dealable: zone === 'stock',
        }}
        data-card={isFaceUp ? writeCard(card) : undefined}
        data-mark={mark}
      >
        {!isFaceUp ? (
          !isCovered && <div class="back" />
        ) : picture ? (
          <img src={picture} alt="" draggable={false} />
        ) : (
          <CardFace face={card} index={index} small={isSmall} />
        )}
      </div>
    </div>
  );
};
