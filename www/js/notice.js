import { phrase } from './language.js';

/** The line under a group of buttons that tells how the last one fared. */
export class Notice {
  #line;

  /** @param {Element} group Holds a `.notice`. */
  constructor(group) {
    this.#line = group.querySelector('.notice');
  }

  /** @param {import('./language.js').TextKey} key */
  tell(key) {
    this.#line.classList.remove('error');
    this.#line.replaceChildren(phrase(key));
  }

  /**
   * @param {import('./language.js').TextKey} key
   * @param {string} [reason]
   */
  warn(key, reason = '') {
    this.#line.classList.add('error');
    this.#line.replaceChildren(phrase(key), reason && ` ${reason}`);
  }

  clear() {
    this.#line.replaceChildren();
  }
}
