import type { Point } from '../../../applet/gestures';
import { KING, runLength, type Card } from '../../../spider/cards';
import { PILE_COUNT, RUN_COUNT, type Pile, type Position } from '../../../spider/position';

/* Every length here is in widths of the board, so that one layout serves any scale. */

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Geometry {
  readonly height: number;
  readonly card: { readonly width: number; readonly height: number };
  /** Small cards wear the simpler face, whose index is taller. */
  readonly isSmall: boolean;
  /** The scale of the stock and the completed runs. */
  readonly shelfScale: number;
  readonly stock: Box;
  readonly slots: readonly Box[];
  readonly columns: readonly Box[];
}

export interface Placement extends Point {
  readonly card: Card;
  readonly scale: number;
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

const CARD_SHAPE = 7 / 5;
const MARGIN = 0.01;
const COLUMN = (1 - 2 * MARGIN) / PILE_COUNT;
const SMALL_CARD_PIXELS = 56;

/** How much of a covered card shows, in card heights: at ease, and at the least. */
const FACE_DOWN_STRIP = { easy: 0.09, least: 0.03 };
const FULL_FACE_STRIP = { easy: 0.25, least: 0.17 };
const SMALL_FACE_STRIP = { easy: 0.46, least: 0.325 };

export function geometryOf(pixelWidth: number, pixelHeight: number): Geometry {
  const height = pixelHeight / pixelWidth;
  // A low board takes smaller cards, to leave the piles room to grow.
  const width = Math.min(COLUMN * 0.91, height / (4.6 * CARD_SHAPE));
  const card = { width, height: width * CARD_SHAPE };
  const isSmall = width * pixelWidth < SMALL_CARD_PIXELS;
  const shelfScale = height > 0.9 ? 1 : 0.68;

  const shelf = { y: 1.5 * MARGIN, width: width * shelfScale, height: card.height * shelfScale };
  const edge = MARGIN + (COLUMN - width) / 2;
  const slotGap = (COLUMN - width) * 0.5;
  const top = shelf.y + shelf.height + 1.5 * MARGIN;
  return {
    height,
    card,
    isSmall,
    shelfScale,
    stock: { ...shelf, x: edge, width: shelf.width * 1.9 },
    slots: Array.from({ length: RUN_COUNT }, (_, slot) => ({
      ...shelf,
      x: 1 - edge + slotGap - (RUN_COUNT - slot) * (shelf.width + Math.min(slotGap, MARGIN)),
    })),
    columns: Array.from({ length: PILE_COUNT }, (_, pile) => ({
      x: MARGIN + pile * COLUMN,
      y: top,
      width: COLUMN,
      height: height - top - MARGIN,
    })),
  };
}

/** Face-down cards close up first, then face-up ones, and at last the whole pile shrinks. */
export function placePile(geometry: Geometry, { hidden, cards }: Pile, zone: number): Placement[] {
  const { card: size, columns, isSmall } = geometry;
  const column = columns[zone];
  const faceUp = isSmall ? SMALL_FACE_STRIP : FULL_FACE_STRIP;
  const covered = cards.length - 1;
  const room = column.height / size.height - 1;
  const fit = (strip: typeof faceUp, space: number, count: number): number =>
    Math.min(strip.easy, Math.max(strip.least, space / Math.max(count, 1)));

  const down = fit(FACE_DOWN_STRIP, room - covered * faceUp.easy, hidden.length);
  const up = fit(faceUp, room - hidden.length * down, covered);
  const scale = Math.min(1, (room + 1) / (hidden.length * down + covered * up + 1));
  const firstFree = hidden.length + cards.length - runLength(cards);

  return [...hidden, ...cards].map((card, depth) => {
    const strips = Math.min(depth, hidden.length) * down + Math.max(0, depth - hidden.length) * up;
    return {
      card,
      x: column.x + (column.width - size.width * scale) / 2,
      y: column.y + strips * size.height * scale,
      scale,
      zone,
      depth,
      isFaceUp: depth >= hidden.length,
      isFree: depth >= firstFree,
      isCovered: false,
    };
  });
}

/** The stock lies in one packet for each deal, the next one on top. */
export function placeStock(
  { stock: box, card, shelfScale }: Geometry,
  stock: Position['stock'],
): Placement[] {
  const packets = stock.length / PILE_COUNT;
  const step = (box.width - card.width * shelfScale) / Math.max(4, packets - 1);
  return [...stock].reverse().map((card, depth) => ({
    card,
    x: box.x + Math.floor(depth / PILE_COUNT) * step,
    y: box.y,
    scale: shelfScale,
    zone: 'stock',
    depth,
    isFaceUp: false,
    isFree: false,
    isCovered: depth % PILE_COUNT < PILE_COUNT - 1,
  }));
}

/** A completed run lies with its king on top. */
export function placeRun(geometry: Geometry, run: readonly Card[], slot: number): Placement[] {
  const { x, y } = geometry.slots[slot];
  return run.map((card) => ({
    card,
    x,
    y,
    scale: geometry.shelfScale,
    zone: 'completed',
    depth: card.rank,
    isFaceUp: true,
    isFree: false,
    isCovered: card.rank < KING,
  }));
}

export function isInside({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** The column at a distance from the left edge; the margins count as the nearest. */
export function columnAt(x: number): number {
  return Math.min(PILE_COUNT - 1, Math.max(0, Math.floor((x - MARGIN) / COLUMN)));
}

/** The card of a placed pile that shows at a height. */
export function cardAt(
  { card }: Geometry,
  pile: readonly Placement[],
  y: number,
): Placement | undefined {
  return pile.findLast((placed) => y >= placed.y && y <= placed.y + card.height * placed.scale);
}
