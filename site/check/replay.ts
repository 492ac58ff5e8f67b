import { createGame } from '../exercise/opening';
import { find } from '../shared/dom';
import { nameOf } from './columns';
import type { Row } from './rows';
import type { Result } from './submissions';

const START_ATTRIBUTES = { 'fifteen-puzzle': 'board', 'spider-marne': 'layout' };

/** The dialog in which a row's game plays itself. */
export class Replay {
  readonly #dialog: HTMLDialogElement;
  readonly #stage: HTMLElement;
  #result?: Result;

  constructor(dialog: HTMLDialogElement) {
    this.#dialog = dialog;
    this.#stage = find('.stage', dialog);
    find('[name="again"]', dialog).addEventListener('click', () => void this.#show('moves'));
    find('[name="end"]', dialog).addEventListener('click', () => void this.#show('end'));
    find('[name="close"]', dialog).addEventListener('click', () => dialog.close());
    dialog.addEventListener('close', () => this.#stage.replaceChildren());
  }

  open(row: Row): void {
    this.#result = row.result;
    find('h2', this.#dialog).textContent = nameOf(row);
    find('[name="again"]', this.#dialog).hidden = row.result?.isAbridged ?? true;
    this.#dialog.showModal();
    void this.#show('moves');
  }

  async #show(what: 'moves' | 'end'): Promise<void> {
    if (!this.#result) return;
    const { tag, start, save, moves, isAbridged } = this.#result;
    const size = { width: '100%', height: '100%' };
    const game = createGame(tag, { [START_ATTRIBUTES[tag]]: start, locked: '', ...size });
    this.#stage.replaceChildren(game);
    // The moves of an abridged game do not begin at its start.
    await (what === 'end' || isAbridged || !moves.trim() ? game.load(save) : game.watch(moves));
  }
}
