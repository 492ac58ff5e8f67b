import { phrase, type Wording } from './language';

/** The line under a group of buttons that tells how the last one fared. */
export class Notice {
  readonly #line: Element;

  /** @param line A `<p class="notice" role="status">`. */
  constructor(line: Element) {
    this.#line = line;
  }

  tell(wording: Wording): void {
    this.#line.classList.remove('error');
    this.#line.replaceChildren(phrase(wording));
  }

  warn(wording: Wording): void {
    this.tell(wording);
    this.#line.classList.add('error');
  }

  clear(): void {
    this.#line.replaceChildren();
  }
}
