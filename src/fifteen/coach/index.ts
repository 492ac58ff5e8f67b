import { type Board, GAP, type Size } from '../board';
import type { Slide } from '../moves';
import { isSolvable } from '../parity';
import { slidesAlong } from '../path';
import { Practice } from './practice';

/**
 * - `tile`: one tile goes home.
 * - `row-end`: a row's last two tiles line up, then turn into place.
 * - `column`: so do the two tiles of a column of the last two rows.
 * - `square`: the last three tiles go round the last four cells.
 */
export type StepKind = 'tile' | 'row-end' | 'column' | 'square';

/** One step of the method that people use. Cells are indices into the board's tiles. */
export interface Step {
  readonly kind: StepKind;
  readonly slides: readonly Slide[];
  /** The tiles that it puts home. */
  readonly tiles: readonly number[];
  /** The home of each of those tiles. */
  readonly homes: readonly number[];
  /**
   * Where a pair waits just before it turns into place: first the tile that is in the other's home,
   * then the other, behind it. Empty for the other kinds.
   */
  readonly lineUp: readonly { readonly tile: number; readonly cell: number }[];
  /** The tiles that earlier steps finished. No later step moves them. */
  readonly done: readonly number[];
}

/** Cells that are filled together. */
interface Stage {
  readonly kind: StepKind;
  readonly homes: readonly number[];
  /** For a pair, the difference in cell number that leads away from its line. */
  readonly inward?: number;
}

/** The next step from any position, or `null` at the goal and on an unsolvable board. */
export function nextStep(board: Board): Step | null {
  if (!isSolvable(board)) return null;
  const done: number[] = [];
  for (const { kind, homes, inward } of stagesOf(board)) {
    const tiles = homes.map((home) => home + 1);
    if (homes.every((home) => board.tiles[home] === home + 1)) {
      done.push(...tiles);
      continue;
    }
    const practice = new Practice(board, tiles, done);
    if (inward) practice.placePair(inward);
    else if (kind === 'tile') practice.placeTile();
    else practice.turnSquare();
    const { path } = practice;
    const gap = board.tiles.indexOf(GAP);
    const slides = [...slidesAlong(gap, path)];
    // A single move needs no trick.
    if (path.length === 1)
      return { kind: 'tile', slides, tiles: [gap + 1], homes: [gap], lineUp: [], done };
    // The last two moves take each tile of a pair from where the gap goes to where it was.
    const [home, next, behind] = [gap, ...path].slice(-3);
    const lineUp = inward
      ? [
          { tile: home + 1, cell: next },
          { tile: next + 1, cell: behind },
        ]
      : [];
    return { kind, slides, tiles, homes, lineUp, done };
  }
  return null;
}

/** Row by row until two are left, then column by column until a square is left. */
function* stagesOf({ rows, columns }: Size): Generator<Stage> {
  let cell = 0;
  for (let row = 0; row < rows - 2; row++, cell += 2) {
    for (let column = 0; column < columns - 2; column++) yield { kind: 'tile', homes: [cell++] };
    yield { kind: 'row-end', homes: [cell, cell + 1], inward: columns };
  }
  for (let column = 0; column < columns - 2; column++, cell++) {
    yield { kind: 'column', homes: [cell, cell + columns], inward: 1 };
  }
  yield { kind: 'square', homes: [cell, cell + 1, cell + columns] };
}
