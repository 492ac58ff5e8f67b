import { fail, ok, type Result } from '../game/result';
import { GAP, MAX_SIDE, MIN_SIDE, type Board, type Size } from './board';

export type BoardProblem =
  | { kind: 'bad-tile'; token: string }
  | { kind: 'cell-count'; cells: number }
  | { kind: 'ragged-row'; row: number; length: number; expected: number }
  | { kind: 'no-size'; cells: number }
  | { kind: 'wrong-count'; cells: number; size: Partial<Size> }
  | { kind: 'bad-size'; size: Size }
  | { kind: 'tile-too-high'; tile: number; highest: number }
  | { kind: 'repeated-tile'; tile: number; missing: number };

const LOG_LINE_START = /^[^]*?(?:(?:e\u0301?|\xe9)tat|state)\s*:/i;
const TATHAM_PREFIX = /^(\d{1,9}) ?[x\xd7] ?(\d{1,9}) ?:/i;
const GAP_WORD = /^(?:_|vide|empty)$/i;

/** `given` is the size that the page asks for, used when the text does not tell its own. */
export function readBoard(text: string, given: Partial<Size> = {}): Result<Board, BoardProblem> {
  const body = text.replace(LOG_LINE_START, '').trim();
  const prefix = TATHAM_PREFIX.exec(body);
  const cellsText = body.slice(prefix?.[0].length);

  const tokens = tokensOf(cellsText);
  const token = tokens.find((word) => !/^\d{1,9}$/.test(word) && !GAP_WORD.test(word));
  if (token !== undefined) return fail({ kind: 'bad-tile', token });
  if (tokens.length < MIN_SIDE ** 2 || tokens.length > MAX_SIDE ** 2) {
    return fail({ kind: 'cell-count', cells: tokens.length });
  }
  const tiles = tokens.map((word) => (GAP_WORD.test(word) ? GAP : Number(word)));

  const lines = cellsText
    .split(/[/\n]+/)
    .map(tokensOf)
    .filter((line) => line.length > 0);
  const stated = prefix ? { columns: Number(prefix[1]), rows: Number(prefix[2]) } : given;
  const size = lines.length > 1 ? sizeOfLines(lines) : completeSize(stated, tiles.length);
  return size.ok ? checkBoard({ ...size.value, tiles }) : size;
}

function tokensOf(text: string): string[] {
  return text.match(/[^\s,/-]+/g) ?? [];
}

function sizeOfLines(lines: readonly string[][]): Result<Size, BoardProblem> {
  const expected = lines[0].length;
  const row = lines.findIndex((line) => line.length !== expected);
  return row < 0
    ? ok({ rows: lines.length, columns: expected })
    : fail({ kind: 'ragged-row', row: row + 1, length: lines[row].length, expected });
}

function completeSize(size: Partial<Size>, cells: number): Result<Size, BoardProblem> {
  const isStated = size.rows !== undefined || size.columns !== undefined;
  const rows = size.rows ?? (size.columns === undefined ? Math.sqrt(cells) : cells / size.columns);
  const columns = size.columns ?? cells / rows;
  if (Number.isInteger(rows) && Number.isInteger(columns) && rows * columns === cells) {
    return ok({ rows, columns });
  }
  return fail(isStated ? { kind: 'wrong-count', cells, size } : { kind: 'no-size', cells });
}

function checkBoard(board: Board): Result<Board, BoardProblem> {
  const { rows, columns, tiles } = board;
  if (Math.min(rows, columns) < MIN_SIDE || Math.max(rows, columns) > MAX_SIDE) {
    return fail({ kind: 'bad-size', size: { rows, columns } });
  }
  const seen = new Set<number>();
  for (const tile of tiles) {
    if (tile >= tiles.length)
      return fail({ kind: 'tile-too-high', tile, highest: tiles.length - 1 });
    if (seen.has(tile)) {
      const missing = tiles.findIndex((_, wanted) => !tiles.includes(wanted));
      return fail({ kind: 'repeated-tile', tile, missing });
    }
    seen.add(tile);
  }
  return ok(board);
}

/** With row breaks, so that the text carries its size: `1 2 3/4 5 6/7 0 8`. */
export function writeBoard({ rows, columns, tiles }: Board): string {
  return Array.from({ length: rows }, (_, row) =>
    tiles.slice(row * columns, (row + 1) * columns).join(' '),
  ).join('/');
}
