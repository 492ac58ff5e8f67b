import type { Language } from '../../game/catalogue';
import type { Log } from '../../game/log';
import { registry } from '../../languages/registry';

/** How many characters are drawn at a time: a few screens of short lines, or two long ones. */
const STRETCH = 12_000;

/** How far from an end, in pixels, still counts as reading that end. */
const SLACK = 8;

/**
 * Shows the end of the log in a scrolling element, and earlier lines as the reader scrolls up to
 * them, so that a long log costs no more than a short one. Lines are numbered as they were written.
 */
export class LogLines {
  #observer?: ResizeObserver;
  #element?: HTMLElement;
  #language: Language = '';
  /** The language of the lines shown, and how many translations there were. */
  #wording?: string;
  /** The number after that of the last line shown. */
  #end = 0;
  #characters = 0;
  #isFollowing = true;
  /** Where following last put the log. */
  #followedTop = 0;

  constructor(private readonly log: Log) {}

  readonly attach = (element?: HTMLElement): void => {
    if (element === this.#element) return;
    this.#observer?.disconnect();
    if (element) this.#observer?.observe(element);
    this.#element = element;
    this.#wording = undefined;
    this.#characters = 0;
  };

  /** A log that was hidden, moved or resized has lost its place at the end. */
  connect({ ResizeObserver }: typeof window, signal: AbortSignal): void {
    const observer = (this.#observer = new ResizeObserver(() => this.#follow()));
    if (this.#element) observer.observe(this.#element);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  readonly onScroll = ({ target }: Event): void => {
    const element = target as HTMLElement;
    const { scrollTop, clientHeight, scrollHeight } = element;
    // The echo of following comes a frame late, when a resize may have moved the end.
    if (this.#isFollowing && scrollTop === this.#followedTop) return;
    this.#isFollowing = scrollTop + clientHeight >= scrollHeight - SLACK;
    if (scrollTop > SLACK || this.#isFollowing) return;
    element.prepend(...this.#rowsBetween(0, this.#end - element.childElementCount));
    element.scrollTop = scrollTop + element.scrollHeight - scrollHeight;
  };

  update(language: Language): void {
    const element = this.#element;
    const { lines, written } = this.log;
    if (!element) return;
    const wording = `${language} ${registry().translations.length}`;
    const isReworded = wording !== this.#wording;
    if (!isReworded && written === this.#end && element.childElementCount <= lines.length) return;
    this.#wording = wording;
    this.#language = language;

    const rows = this.#rowsBetween(isReworded ? 0 : this.#end, written);
    if (isReworded || rows.length < written - this.#end) {
      while (element.firstChild) this.#drop(element.firstChild);
      this.#isFollowing = true;
    }
    element.append(...rows);
    this.#end = written;
    while (element.firstChild && this.#hasTooMany(element)) this.#drop(element.firstChild);
    this.#follow();
  }

  /** Copies the log, or else selects what is shown of it. Says whether it is copied. */
  async copy(): Promise<boolean> {
    const page = this.#element?.ownerDocument;
    const text = this.log.lines.map((line) => line(this.#language)).join('\n');
    try {
      await page?.defaultView?.navigator.clipboard.writeText(text);
      return true;
    } catch {
      if (this.#element) page?.getSelection()?.selectAllChildren(this.#element);
      return false;
    }
  }

  /** The rows of the lines before `end`, back to `start` or for one stretch. */
  #rowsBetween(start: number, end: number): HTMLElement[] {
    const { lines, written } = this.log;
    const oldest = written - lines.length;
    const limit = this.#characters + STRETCH;
    const rows = [];
    while (--end >= Math.max(start, oldest) && this.#characters < limit) {
      const row = document.createElement('div');
      row.textContent = `${lines[end - oldest](this.#language)}\n`;
      this.#characters += row.textContent.length;
      rows.unshift(row);
    }
    return rows;
  }

  #hasTooMany({ childElementCount }: HTMLElement): boolean {
    const isSpare = this.#isFollowing && this.#characters > STRETCH && childElementCount > 1;
    return isSpare || childElementCount > this.log.lines.length;
  }

  #drop(row: ChildNode): void {
    this.#characters -= row.textContent?.length ?? 0;
    row.remove();
  }

  #follow(): void {
    if (!this.#element || !this.#isFollowing) return;
    this.#element.scrollTop = this.#element.scrollHeight;
    this.#followedTop = this.#element.scrollTop;
  }
}
