import * as v from 'valibot';
import type { Problem } from '../game/problem';
import { ok, type Result } from '../game/result';
import type { Rules } from '../game/rules';
import { checkShape, wholeNumber } from '../game/schema';
import { admitText } from '../game/text';
import { isGoal, type Board, type Size } from './board';
import { readBoard, writeBoard } from './board-notation';
import { applySlide, type Slide } from './moves';
import { readSlide, splitSlides, writeSlide } from './notation';

export interface Position {
  readonly board: Board;
  readonly moveCount: number;
}

export function startAt(board: Board): Position {
  return { board, moveCount: 0 };
}

/** Reads a board from outside, however it was typed. */
export function admitBoard(text: unknown, size?: Partial<Size>): Result<Board, Problem> {
  const admitted = admitText(text);
  return admitted.ok ? readBoard(admitted.value, size) : admitted;
}

const savedPosition = v.object({ board: v.string(), moveCount: wholeNumber });

export const fifteenRules: Rules<Position, Slide> = {
  name: 'fifteen-puzzle',

  apply({ board, moveCount }, slide) {
    const next = applySlide(board, slide);
    return next.ok ? ok({ board: next.value, moveCount: moveCount + slide.count }) : next;
  },
  isWon: ({ board, moveCount }) => moveCount > 0 && isGoal(board),
  blocksUndo: () => false,

  splitActions: splitSlides,
  readAction: readSlide,
  writeAction: writeSlide,

  writePosition: ({ board, moveCount }) => ({ board: writeBoard(board), moveCount }),
  readPosition(json) {
    const saved = checkShape(savedPosition, json);
    if (!saved.ok) return saved;
    const board = admitBoard(saved.value.board);
    return board.ok ? ok({ board: board.value, moveCount: saved.value.moveCount }) : board;
  },
};
