import { GAME_PAGES } from '../shared/games';

/** A parsed document runs no script and fetches nothing. */
export const parseWebPage = (html: string): Document =>
  new DOMParser().parseFromString(html, 'text/html');

export const gameIn = (page: Document): Element | null =>
  page.querySelector(Object.keys(GAME_PAGES).join());

/** The text of a page such as Moodle's `onlinetext.html`, or `null` if it is a game's own page. */
export function textOfWebPage(html: string): string | null {
  const page = parseWebPage(html);
  if (gameIn(page)) return null;
  for (const unseen of page.querySelectorAll('script, style')) unseen.remove();
  for (const link of page.querySelectorAll('a[href*="#save="]')) {
    link.replaceWith(`${link.getAttribute('href')} `);
  }
  for (const block of page.querySelectorAll('p, br, div, li, tr')) block.after('\n');
  return page.body.textContent;
}
