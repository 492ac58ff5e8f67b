import { readOptions } from '../../applet/attributes/options';
import { SHARED_ATTRIBUTES, type SharedAttributes } from '../../applet/attributes/shared';
import { orderedBoard } from '../../fifteen/board';
import { startAt, type Position } from '../../fifteen/rules';
import { shuffledBoard } from '../../fifteen/shuffle';
import { explain } from '../../fifteen/words';
import { dailyNumber } from '../../game/daily';
import { valueOrThrow } from '../../game/explain';
import type { Opening } from '../../game/session';
import { ATTRIBUTES, DEFAULT_SIDE, type FifteenAttributes } from './attributes';
import type { FifteenContext } from './context';

export interface FifteenNewGameOptions {
  /** 2 to 32; as in the game in progress by default. */
  rows?: number;
  /** 2 to 32; as in the game in progress by default. */
  columns?: number;
  /** The game of the day: `true` for today's, or a date such as `2026-12-25`. */
  daily?: boolean | string;
}

const OPTIONS = {
  rows: ATTRIBUTES.rows,
  columns: ATTRIBUTES.columns,
  daily: SHARED_ATTRIBUTES.daily,
};

export function opening(attributes: SharedAttributes & FifteenAttributes): Opening<Position> {
  const {
    rows = DEFAULT_SIDE,
    columns = DEFAULT_SIDE,
    board,
    seed,
    shuffleMoves,
    daily,
  } = attributes;
  const size = { rows, columns };
  const shuffled = (seed?: number, slides?: number): Position =>
    startAt(shuffledBoard(size, seed, slides));
  if (board) return { start: startAt(board), origin: 'fixed' };
  if (seed !== undefined) return { start: shuffled(seed, shuffleMoves), origin: 'fixed' };
  if (daily) return { start: shuffled(dailyNumber(daily)), origin: 'fixed', day: daily };
  if (!attributes.shuffled) return { start: startAt(orderedBoard(size)), origin: 'chosen' };
  return { start: shuffled(undefined, shuffleMoves), origin: shuffleMoves ? 'chosen' : 'random' };
}

export function newGame(options: FifteenNewGameOptions, context: FifteenContext): void {
  const { position, attributes, language } = context;
  const wanted = valueOrThrow(readOptions(OPTIONS, options), explain, language);
  const { rows, columns } = position.board;
  context.begin(
    opening({ rows, columns, shuffleMoves: attributes.shuffleMoves, shuffled: true, ...wanted }),
  );
}
