// The first release played both games on the home page. Its addresses lead on to theirs.
import { addressOf, GAME_PAGES, isTag, pick } from '../shared/games';
import { linkWithSave } from '../shared/save-link';

const SHARED = ['suits', 'deal', 'layout', 'rows', 'columns', 'board', 'seed', 'shuffle-moves'];

/** Where a shared link (`?game=TAG&…`) or a bookmark (`#TAG`) now leads, if this address is one. */
export async function forwardingAddress(): Promise<string | null> {
  const query = new URLSearchParams(location.search);
  const tag = [query.get('game'), location.hash.slice(1)].find(isTag);
  if (!tag) return null;

  const attributes = pick(query, SHARED);
  const lang = pick(query, ['lang']);
  const save = keptInTab(`applet-games:shared:${JSON.stringify({ tag, attributes })}`);
  return save
    ? linkWithSave(addressOf(GAME_PAGES[tag], lang), save)
    : addressOf(GAME_PAGES[tag], { ...attributes, ...lang });
}

/** That release kept a link's game in its tab, which may still be open. */
function keptInTab(name: string): string | null {
  try {
    return sessionStorage.getItem(name);
  } catch {
    return null;
  }
}
