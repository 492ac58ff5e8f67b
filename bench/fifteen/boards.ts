import { readFileSync } from 'node:fs';
import type { Board } from '../../src/fifteen/board';
import { readBoard, writeBoard } from '../../src/fifteen/board-notation';
import { isSolvable } from '../../src/fifteen/parity';
import { shuffledBoard } from '../../src/fifteen/shuffle';
import { manhattanDistance } from './baseline';

export interface Case {
  readonly board: Board;
  /** The length of its shortest solution, where that is known. */
  readonly shortest?: number;
}

/** Uniform shuffles, with the seeds from 1 to `count`. */
export function seededCases(rows: number, columns: number, count: number): Case[] {
  return Array.from({ length: count }, (_, index) => ({
    board: shuffledBoard({ rows, columns }, index + 1),
  }));
}

/** The cases whose tiles are farthest from home. */
export function farthest(cases: readonly Case[], count: number): Case[] {
  return cases
    .map((item) => ({ item, distance: manhattanDistance(item.board) }))
    .sort((a, b) => b.distance - a.distance)
    .slice(0, count)
    .map(({ item }) => item);
}

/** One board a line, in the board notation, then `= LENGTH` if its shortest length is known. */
export function readCases(path: string): Case[] {
  const lines = readFileSync(path, 'utf8').split('\n');
  const cases = lines.flatMap((line, index) =>
    line.trim() === '' ? [] : [readCase(line, `${path}, line ${index + 1}`)],
  );
  if (cases.length === 0) throw new Error(`${path} holds no board.`);
  return cases;
}

function readCase(line: string, place: string): Case {
  const [text, length] = line.split('=');
  const board = readBoard(text.trim());
  if (!board.ok) throw new Error(`${place}: not a board (${board.reason.kind}).`);
  if (!isSolvable(board.value)) {
    throw new Error(`${place}: ${writeBoard(board.value)} cannot be solved.`);
  }
  if (length === undefined) return { board: board.value };
  if (!/^\s*\d+\s*$/.test(length)) throw new Error(`${place}: "${length}" is not a length.`);
  return { board: board.value, shortest: Number(length) };
}
