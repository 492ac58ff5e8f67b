import { create } from '../shared/dom';
import { addressOf, GAME_PAGES, pick, type Attributes, type Tag } from '../shared/games';
import { icon, type IconName } from './icons';
import { texts } from './texts';

/** Whose game the page shows: the visitor's, the day's or a link's. */
export type Source = 'own' | 'daily' | 'link';

/** The address of a page, in the language that this one was asked for. */
export function addressInLanguage(page: string, query: Attributes = {}): string {
  return addressOf(page, { ...query, ...pick(new URLSearchParams(location.search), ['lang']) });
}

/** The site's few controls, above the game or beside it. */
export class Bar {
  readonly element: HTMLElement;
  readonly share = control('button', 'share');
  readonly #daily = control('a', 'daily');
  readonly #page: string;

  constructor(tag: Tag, source: Source) {
    this.#page = GAME_PAGES[tag];
    const home = control('a', 'home', addressInLanguage('index.html'));
    const sources = {
      own: control('a', 'own', addressInLanguage(this.#page)),
      daily: this.#daily,
      ...(source === 'link' && { link: control('a', 'link', location.href) }),
    };
    sources[source]?.setAttribute('aria-current', 'page');
    this.share.disabled = true;
    this.setDailyKind({});
    this.element = create('nav', {}, home, ...Object.values(sources), this.share);
  }

  /** Has the game of the day be of this size, or with these suits. */
  setDailyKind(kind: Attributes): void {
    this.#daily.href = addressInLanguage(this.#page, { daily: '', ...kind });
  }
}

function control<Name extends 'a' | 'button'>(
  name: Name,
  purpose: IconName,
  href?: string,
): HTMLElementTagNameMap[Name] {
  const label = texts()[purpose];
  const attributes = { class: purpose, title: label, ...(href && { href }) };
  return create(name, attributes, icon(purpose), create('span', {}, label));
}
