// The page's address holds the whole form, with what was typed for the other game.
import { valuesIn, type Values } from '../exercise/field';
import { addressOf, GAME_PAGES, isTag, type Tag } from '../shared/games';
import { language, type Language } from '../shared/language';
import { fieldsOf } from './fields';

/** A picture from disk is too large for an address, which holds its name. */
export const PICTURE_FILE = 'picture-file';

export function formInAddress(): { tag: Tag; values: Values } {
  const query = new URLSearchParams(location.search);
  const game = query.get('game');
  const fields = (Object.keys(GAME_PAGES) as Tag[]).flatMap(fieldsOf);
  const values = valuesIn(query, [...fields, { name: PICTURE_FILE, kind: 'text' }]);
  return { tag: isTag(game) ? game : 'fifteen-puzzle', values };
}

export function putInAddress(tag: Tag, values: Values): void {
  // An absent key would be drawn afresh, so one that was cleared is written empty.
  const query = { game: tag, ...values, 'storage-key': values['storage-key'] ?? '' };
  history.replaceState({ language: language() }, '', addressOf('', query));
}

/** The address's `lang` is the game's. This is the page's own, before a reload. */
export const languageInHistory = (): Language | undefined =>
  (history.state as { language?: Language } | null)?.language;
