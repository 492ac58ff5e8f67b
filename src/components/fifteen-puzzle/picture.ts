import type { Size } from '../../fifteen/board';
import { tilesMovedBy, type Direction } from '../../fifteen/moves';
import { say } from '../../fifteen/words';
import type { Message } from '../../game/catalogue';
import type { FifteenContext } from './context';

/** The picture on the tiles, once it has loaded. */
export function pictureOf(context: FifteenContext): HTMLImageElement | null {
  const { image } = context.attributes;
  return image ? context.picture('image', image) : null;
}

export function hidesNumbers(context: FifteenContext): boolean {
  return pictureOf(context) !== null && !context.preference('numbers');
}

/** Advises a move that the board marks, with no number that the player cannot see. */
export function advice(context: FifteenContext, direction: Direction): Message {
  const [tile] = tilesMovedBy(context.shown.board, { direction, count: 1 });
  return hidesNumbers(context)
    ? say('hintMarked', { direction })
    : say('hint', { tile, direction });
}

/** The picture covers the grid and keeps its shape. Its size and its overhang are in cells. */
export function pictureMeasures({ rows, columns }: Size, image: HTMLImageElement): object {
  const shape = image.naturalWidth / image.naturalHeight;
  const width = Math.max(columns, rows * shape);
  return {
    '--_picture': `url("${CSS.escape(image.src)}")`,
    '--_picture-width': String(width),
    '--_picture-left': String((width - columns) / 2),
    '--_picture-top': String((width / shape - rows) / 2),
  };
}
