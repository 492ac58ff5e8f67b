import { readOptions } from '../../applet/attributes/options';
import { orderedBoard, type Size } from '../../fifteen/board';
import { startAt, type Position } from '../../fifteen/rules';
import { shuffledBoard } from '../../fifteen/shuffle';
import { explain } from '../../fifteen/words';
import { valueOrThrow } from '../../game/explain';
import type { Opening } from '../../game/session';
import { ATTRIBUTES, DEFAULT_SIDE, type FifteenAttributes } from './attributes';
import type { FifteenContext } from './context';

export interface FifteenNewGameOptions {
  /** 2 to 32; as in the game in progress by default. */
  rows?: number;
  /** 2 to 32; as in the game in progress by default. */
  columns?: number;
}

const OPTIONS = { rows: ATTRIBUTES.rows, columns: ATTRIBUTES.columns };

export function opening(attributes: FifteenAttributes): Opening<Position> {
  const { rows = DEFAULT_SIDE, columns = DEFAULT_SIDE, board, seed, shuffleMoves } = attributes;
  const size = { rows, columns };
  if (!board && (attributes.shuffled || seed !== undefined))
    return shuffle(size, shuffleMoves, seed);
  return { start: startAt(board ?? orderedBoard(size)), origin: 'chosen' };
}

export function newGame(options: FifteenNewGameOptions, context: FifteenContext): void {
  const { position, attributes, language } = context;
  const wanted = valueOrThrow(readOptions(OPTIONS, options), explain, language);
  const { rows = position.board.rows, columns = position.board.columns } = wanted;
  context.begin(shuffle({ rows, columns }, attributes.shuffleMoves));
}

function shuffle(size: Size, slides?: number, seed?: number): Opening<Position> {
  const isFairDraw = seed === undefined && slides === undefined;
  const start = startAt(shuffledBoard(size, seed, slides));
  return { start, origin: isFairDraw ? 'random' : 'chosen' };
}
