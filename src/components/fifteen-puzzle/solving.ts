import { textPanel } from '../../applet/frame/panel';
import { label as sharedLabel } from '../../applet/labels';
import type { Asking } from '../../applet/solver/client';
import { moveCountOf } from '../../fifteen/moves';
import { isSolvable, parityOf } from '../../fifteen/parity';
import { DEFAULT_TIME_LIMIT } from '../../game/run-search';
import type { Solution } from '../../game/search';
import { slidesOf, solveBoard } from './adviser';
import type { FifteenApplet } from './definition';
import { parityLesson } from './help';
import { label, say } from './wording';

function lengthOf(solution: Solution): { moves: number; isShortest: boolean } {
  return { moves: moveCountOf(slidesOf(solution)), isShortest: solution.optimal };
}

export function explainParity({ session, dialogue }: FifteenApplet): void {
  const lesson = parityLesson({ kind: 'parity', ...parityOf(session.position.board) });
  dialogue.open(textPanel(label('why'), lesson));
}

export async function solveOnBoard(applet: FifteenApplet, signal: AbortSignal): Promise<void> {
  const { session, assistant, playback, dialogue } = applet;
  if (!isSolvable(session.position.board)) return explainParity(applet);
  await assistant.solve({ signal }, (solution) => {
    if (solution.outcome !== 'solved') return dialogue.tell({ text: label('noAnswer') });
    if (solution.moves === '') return dialogue.tell({ text: label('inOrder') });
    const title = say({ kind: 'solution', ...lengthOf(solution) });
    dialogue.speak(title);
    playback.playSolution(solution.moves, title);
  });
}

export function compareWithShortest(applet: FifteenApplet, played: number): Promise<void> {
  const { session, assistant, dialogue } = applet;
  const compare = async (asking: Asking): Promise<void> => {
    const solution = await solveBoard(session.game.start.board, DEFAULT_TIME_LIMIT, asking);
    if (solution.outcome !== 'solved') return;
    dialogue.tell({ text: say({ kind: 'comparison', played, ...lengthOf(solution) }) });
  };
  return assistant.run(sharedLabel('searching'), compare, { signal: assistant.forPlayer() });
}
