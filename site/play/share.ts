import type { GameElement, GameState } from '../../entries/types/applet-games';
import { create } from '../shared/dom';
import { addressOf, GAME_PAGES } from '../shared/games';
import { copyFrom } from '../shared/hand-over';
import { Notice } from '../shared/notice';
import { linkWithSave } from '../shared/save-link';
import { openDialog } from './dialog';
import { readSave, type Game } from './game';
import { linkToStart } from './start-link';
import { texts } from './texts';

/** Gives a link to the game. Once it has moves, the player chooses whether they go too. */
export async function offerLink<State extends GameState>(
  game: Game<State>,
  element: GameElement<State>,
): Promise<void> {
  const [state, saved] = await Promise.all([element.getState(), element.save()]);
  const save = readSave(saved);
  const page = GAME_PAGES[game.tag];
  const toStart = linkToStart(page, game.startOf(state, save));
  const withMoves = await linkWithSave(addressOf(page), saved);

  const field = create('input', { readonly: '', value: toStart, 'aria-label': texts().address });
  const report = create('p', { class: 'notice', role: 'status' });
  const notice = new Notice(report);
  const choices = create(
    'div',
    { class: 'choices', role: 'radiogroup', 'aria-labelledby': 'dialog-heading' },
    choice('start', toStart),
    choice(state.status === 'won' ? 'result' : 'soFar', withMoves),
  );
  choices.hidden = !save.moves;
  choices.addEventListener('change', ({ target }) => {
    field.value = (target as HTMLInputElement).value;
    notice.clear();
  });

  const copy = create('button', { class: 'button primary', name: 'copy' }, texts().copy);
  copy.addEventListener('click', () => void copyFrom(field, notice));
  const send = create('button', { class: 'button' }, texts().send);
  send.hidden = !('share' in navigator);
  // It rejects when the player thinks better of it.
  send.addEventListener(
    'click',
    () => void navigator.share?.({ url: field.value }).catch(() => {}),
  );

  const buttons = create('div', { class: 'buttons' }, copy, send);
  openDialog(texts().shareHeading, choices, field, buttons, report);
}

function choice(name: 'start' | 'soFar' | 'result', link: string): HTMLElement {
  const radio = create('input', { type: 'radio', name: 'link', value: link, id: name });
  radio.checked = name === 'start';
  return create('label', {}, radio, create('b', {}, texts()[name]), texts()[`${name}Note`]);
}
