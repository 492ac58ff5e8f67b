import type { Opening } from '../../applet/definition';
import { anyText, integer } from '../../applet/settings/readers';
import { flagSetting, type SettingsTable } from '../../applet/settings/table';
import { MAX_SIDE, MIN_SIDE, orderedBoard, type Board, type Size } from '../../fifteen/board';
import { writeBoard } from '../../fifteen/board-notation';
import { admitBoard, startAt, type Position } from '../../fifteen/rules';
import { MAX_SEED, MAX_SHUFFLE_MOVES, shuffledBoard } from '../../fifteen/shuffle';

const DEFAULT_SIDE = 4;

export interface FifteenSettings {
  rows?: number;
  columns?: number;
  shuffled?: boolean;
  seed?: number;
  shuffleMoves?: number;
  board?: Board;
  image?: string;
}

export const SETTINGS: SettingsTable<FifteenSettings> = {
  rows: { read: integer(MIN_SIDE, MAX_SIDE), choosesGame: true },
  columns: { read: integer(MIN_SIDE, MAX_SIDE), choosesGame: true },
  shuffled: { ...flagSetting('shuffled'), choosesGame: true },
  seed: { read: integer(0, MAX_SEED), choosesGame: true },
  shuffleMoves: { read: integer(1, MAX_SHUFFLE_MOVES), choosesGame: true },
  board: {
    read: (text, { rows, columns }) => admitBoard(text, { rows, columns }),
    write: writeBoard,
    choosesGame: true,
  },
  image: { read: anyText },
};

export function opening(settings: FifteenSettings): Opening<Position> {
  const { rows = DEFAULT_SIDE, columns = DEFAULT_SIDE, board, seed, shuffleMoves } = settings;
  const size = { rows, columns };
  if (!board && (settings.shuffled || seed !== undefined)) return shuffle(size, shuffleMoves, seed);
  return { start: startAt(board ?? orderedBoard(size)), origin: 'chosen' };
}

export function shuffle(size: Size, slides?: number, seed?: number): Opening<Position> {
  const isFairDraw = seed === undefined && slides === undefined;
  const start = startAt(shuffledBoard(size, seed, slides));
  return { start, origin: isFairDraw ? 'random' : 'chosen' };
}
