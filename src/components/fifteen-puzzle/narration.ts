import { GAP, gapCell, type Board, type Cell } from '../../fifteen/board';
import { afterSlide, tilesMovedBy, type Slide } from '../../fifteen/moves';
import { isSolvable, parityOf } from '../../fifteen/parity';
import { fifteenRules, type Position } from '../../fifteen/rules';
import { stateNumber } from '../../fifteen/state-number';
import { WIN_LINE } from '../../game/log';
import { stepsOf } from '../../game/rules';
import type { Change, Happening } from '../../game/session';
import { joined, wording, type Message } from '../../game/wording';
import { label, say } from './wording';

type Entry = ({ kind: 'click'; tile: number } & Cell) | ({ kind: 'state' } & Position);

const name = (tile: number, gap: string): string => (tile === GAP ? gap : String(tile));
const list = ({ tiles }: Board, gap: string): string => tiles.map((t) => name(t, gap)).join('-');

/** The French lines are the original applet's, to the letter, missing accents included. */
export const logLine = wording<Entry>({
  fr: {
    click: ({ tile, row, column }) =>
      `Souris dans carre ${name(tile, 'Vide')} position (${column},${row})`,
    state: ({ board, moveCount }) =>
      `${stateNumber(board)} Coup: #${moveCount} Etat: ${list(board, 'Vide')}`,
  },
  en: {
    click: ({ tile, row, column }) =>
      `Mouse in square ${name(tile, 'Empty')} position (${column},${row})`,
    state: ({ board, moveCount }) =>
      `${stateNumber(board)} Move: #${moveCount} State: ${list(board, 'Empty')}`,
  },
});

export function* logLines(happening: Happening<Position, Slide>): Generator<Message> {
  switch (happening.kind) {
    case 'start':
      yield logLine({ kind: 'state', ...happening.after });
      yield* unsolvableWarning(happening.after.board);
      break;
    case 'undo':
      yield label('undone');
      yield logLine({ kind: 'state', ...happening.after });
      break;
    case 'play':
    case 'redo':
      for (const step of stepsOf(fifteenRules, happening.before, happening.actions)) {
        for (let count = 1; count <= step.action.count; count++) {
          yield partway(step.before, { ...step.action, count });
        }
        if (fifteenRules.isWon(step.after)) yield WIN_LINE;
      }
  }
}

/** The board is made only if the line is read: most lines of a long `play()` never are. */
function partway({ board, moveCount }: Position, slide: Slide): Message {
  return (language) =>
    logLine({
      kind: 'state',
      board: afterSlide(board, slide),
      moveCount: moveCount + slide.count,
    })(language);
}

function unsolvableWarning(board: Board): Message[] {
  return isSolvable(board) ? [] : [say({ kind: 'unsolvable', ...parityOf(board) })];
}

export function sentence(change: Change<Position, Slide>): Message {
  const { board } = change.after;
  const ending = fifteenRules.isWon(change.after)
    ? WIN_LINE
    : say({ kind: 'gap', ...gapCell(board) });
  if (change.kind === 'start') {
    return joined([label('newBoard'), ending, ...unsolvableWarning(board)]);
  }
  if (change.kind === 'undo') return joined([label('undone'), ending]);
  if (change.actions.length > 1) return ending;
  const [slide] = change.actions;
  const tiles = tilesMovedBy(change.before.board, slide);
  return joined([say({ kind: 'slid', tiles, direction: slide.direction }), ending]);
}
