import { create, find } from '../shared/dom';
import { GAME_PAGES, type Tag } from '../shared/games';
import { LinkError } from '../shared/save-link';
import { addressInLanguage } from './bar';
import { texts } from './texts';

/** Says, in the game's place, why a link cannot be opened. */
export function showBrokenLink(tag: Tag, error: Error): void {
  const isExplained = error instanceof LinkError;
  const cause = isExplained ? (error.cause as string | undefined) : error.message;
  const href = addressInLanguage(GAME_PAGES[tag]);
  const notice = create(
    'div',
    { class: 'broken-link', role: 'alert' },
    create('p', {}, isExplained ? error.message : texts().unreadable),
    create('a', { class: 'button primary', href }, texts().backToOwn),
  );
  if (cause) notice.append(create('details', {}, create('summary', {}, texts().details), cause));
  document.querySelector(tag)?.remove();
  find('main').append(notice);
}
