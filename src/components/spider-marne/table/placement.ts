import type { Point } from '../../../applet/gestures';
import { KING, runLength, type Card } from '../../../spider/cards';
import { PILE_COUNT, type Pile, type Position } from '../../../spider/position';
import { CARD_SHAPE, type Geometry } from './geometry';

export interface Placement extends Point {
  readonly card: Card;
  readonly scale: number;
  /** Below 1 where the strip that shows of the card is too thin for its whole index. */
  readonly indexScale: number;
  /** Its pile, or where else it lies. */
  readonly zone: number | 'stock' | 'completed';
  /** Its place in its zone, from the bottom. */
  readonly depth: number;
  readonly isFaceUp: boolean;
  /** Whether it can move with the run on top of its pile. */
  readonly isFree: boolean;
  /** Whether another card hides all of it. */
  readonly isCovered: boolean;
}

/** How much of a covered face shows, in card widths: at ease, and just its whole index. */
const FULL_FACE_STRIP = { easy: 0.34, index: 0.23 };
const SMALL_FACE_STRIP = { easy: 0.64, index: 0.44 };
const TALL_STRIP = 0.5;
/** The same for a back, at ease and at the least. */
const BACK_STRIP = { easy: 0.14, least: 0.08 };
/** The thinnest backs that can be counted, and the thinnest faces that a finger picks with ease. */
const COUNTABLE_PIXELS = 4;
const PICKABLE_PIXELS = 16;

/**
 * A pile that grows keeps its width. Its backs close up, then its faces; where it can, its last
 * card then slides off the bottom edge, all but its index.
 */
function stripsOf(geometry: Geometry, backs: number, faces: number): { down: number; up: number } {
  const { card, columns, pixel, isWide } = geometry;
  const [column] = columns;
  const { index, ...strip } = faceStripOf(geometry);
  // A tall board spreads its piles, which makes each card a larger target.
  const easy = Math.max(strip.easy, Math.min(TALL_STRIP, column.height / card.width / 22));
  const covered = Math.max(faces - 1, 0.01);
  const room = column.height - card.height;

  const least = Math.max(BACK_STRIP.least * card.width, COUNTABLE_PIXELS * pixel);
  const spare = (room - covered * easy * card.width) / backs;
  // Only a set layout has so many backs that they would leave the faces no room.
  const most = Math.min(Math.max(least, BACK_STRIP.easy * card.width), room / 2 / backs);
  const down = Math.min(most, Math.max(least, spare));

  const stripWithin = (length: number): number => (length - backs * down) / covered;
  const whenCut = stripWithin(isWide ? geometry.height - column.y - index * card.width : room);
  const up = Math.max(stripWithin(room), Math.min(whenCut, PICKABLE_PIXELS * pixel));
  return { down, up: Math.min(up, easy * card.width) };
}

function faceStripOf({ isSmall }: Geometry): typeof FULL_FACE_STRIP {
  return isSmall ? SMALL_FACE_STRIP : FULL_FACE_STRIP;
}

export function placePile(geometry: Geometry, { hidden, cards }: Pile, zone: number): Placement[] {
  const { width } = geometry.card;
  const column = geometry.columns[zone];
  const { down, up } = stripsOf(geometry, hidden.length, cards.length);
  // In steps, so that most moves redraw no face.
  const indexScale = Math.min(1, Math.floor((up / width / faceStripOf(geometry).index) * 20) / 20);
  const count = hidden.length + cards.length;
  const firstFree = count - runLength(cards);

  return [...hidden, ...cards].map((card, depth) => ({
    card,
    x: column.x + (column.width - width) / 2,
    y: column.y + Math.min(depth, hidden.length) * down + Math.max(0, depth - hidden.length) * up,
    scale: 1,
    indexScale: depth < count - 1 ? indexScale : 1,
    zone,
    depth,
    isFaceUp: depth >= hidden.length,
    isFree: depth >= firstFree,
    isCovered: false,
  }));
}

/** The stock lies in one packet for each deal, the next one on top, fanned along its box. */
export function placeStock(geometry: Geometry, stock: Position['stock']): Placement[] {
  const { stock: box, card: size } = geometry;
  const width = Math.min(box.width, box.height / CARD_SHAPE);
  const steps = Math.max(4, stock.length / PILE_COUNT - 1);
  return [...stock].reverse().map((card, depth) => {
    const along = 1 - Math.floor(depth / PILE_COUNT) / steps;
    return {
      card,
      x: box.x + (box.x < 0.5 ? 1 - along : along) * (box.width - width),
      y: box.y + along * (box.height - width * CARD_SHAPE),
      scale: width / size.width,
      indexScale: 1,
      zone: 'stock',
      depth,
      isFaceUp: false,
      isFree: false,
      isCovered: depth % PILE_COUNT < PILE_COUNT - 1,
    };
  });
}

/** A completed run lies with its king on top. */
export function placeRun(geometry: Geometry, run: readonly Card[], slot: number): Placement[] {
  const { x, y, width } = geometry.slots[slot];
  return run.map((card) => ({
    card,
    x,
    y,
    scale: width / geometry.card.width,
    indexScale: 1,
    zone: 'completed',
    depth: card.rank,
    isFaceUp: true,
    isFree: false,
    isCovered: card.rank < KING,
  }));
}

/** The card of a placed pile that shows at a height. A near miss at either end still counts. */
export function cardAt(
  { card }: Geometry,
  pile: readonly Placement[],
  y: number,
): Placement | undefined {
  const placed = pile.findLast((one) => y >= one.y) ?? pile.at(0);
  return placed && y <= placed.y + card.height * 1.15 ? placed : undefined;
}
