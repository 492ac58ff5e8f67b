import { createGame } from '../exercise/opening';
import { find } from '../shared/dom';
import { nameOf } from './columns';
import type { Row } from './rows';

const START_ATTRIBUTES = { 'fifteen-puzzle': 'board', 'spider-marne': 'layout' };
const LOOK = { width: '100%', height: '100%', locked: '', 'without-log': '' };

/** Gives the function that opens the dialog, in which a row's game plays itself. */
export function replayIn(dialog: HTMLDialogElement): (row: Row) => void {
  const stage = find('.stage', dialog);
  find('[name="close"]', dialog).addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => dialog.open || stage.replaceChildren());

  return (row) => {
    if (!row.result) return;
    const { tag, start, save, moves, isAbridged } = row.result;
    const game = createGame(tag, { [START_ATTRIBUTES[tag]]: start, ...LOOK });
    find('h2', dialog).textContent = nameOf(row);
    stage.replaceChildren(game);
    dialog.showModal();
    // The moves of an abridged game do not begin at its start.
    void (isAbridged || !moves.trim() ? game.load(save) : game.watch(moves));
  };
}
