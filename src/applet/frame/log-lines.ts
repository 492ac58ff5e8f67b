import type { Log } from '../../game/log';
import { registry } from '../../languages/registry';
import type { Language } from '../../game/catalogue';

/** Lines are grouped, so that adding one lays out its group and not the whole log. */
const GROUP_SIZE = 70;

/** How far from the end, in pixels, still counts as reading the end. */
const SLACK = 8;

/** Keeps a scrolling element in step with the log, touching only the lines that come and go. */
export class LogLines {
  readonly #observer = new ResizeObserver(() => this.#follow());
  #element?: HTMLElement;
  /** The language of the lines shown, and how many translations there were. */
  #wording?: string;
  #written = 0;
  #shown = 0;
  #isFollowing = true;

  constructor(private readonly log: Log) {}

  readonly attach = (element?: HTMLElement): void => {
    if (element === this.#element) return;
    this.#element = element;
    this.#wording = undefined;
    this.#isFollowing = true;
    this.observe(true);
  };

  readonly onScroll = ({ target }: Event): void => {
    const { scrollTop, clientHeight, scrollHeight } = target as HTMLElement;
    this.#isFollowing = scrollTop + clientHeight >= scrollHeight - SLACK;
  };

  /** A log that was hidden or resized has lost its place at the end. */
  observe(isOn: boolean): void {
    this.#observer.disconnect();
    if (isOn && this.#element) this.#observer.observe(this.#element);
  }

  update(language: Language): void {
    const element = this.#element;
    const { lines, written } = this.log;
    if (!element) return;
    const wording = `${language} ${registry().translations.length}`;
    const fresh = wording === this.#wording ? written - this.#written : Infinity;
    if (fresh === 0 && this.#shown === lines.length) return;

    const kept = Math.max(0, lines.length - fresh);
    if (kept === 0) element.replaceChildren();
    else for (let shown = this.#shown; shown > kept; shown--) dropFirstLine(element);
    for (const line of lines.slice(kept)) appendLine(element, line(language));

    this.#wording = wording;
    this.#written = written;
    this.#shown = lines.length;
    this.#isFollowing ||= kept === 0;
    this.#follow();
  }

  /** Copies the log, or else selects it. Says whether it is copied. */
  async copy(language: Language): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(this.log.lines.map((line) => line(language)).join('\n'));
      return true;
    } catch {
      if (this.#element) getSelection()?.selectAllChildren(this.#element);
      return false;
    }
  }

  #follow(): void {
    if (this.#element && this.#isFollowing) this.#element.scrollTop = this.#element.scrollHeight;
  }
}

function appendLine(log: HTMLElement, text: string): void {
  let group = log.lastElementChild;
  if (!group || group.childElementCount >= GROUP_SIZE) {
    // Far enough from the end for the browser to skip it until the reader scrolls there.
    group?.previousElementSibling?.classList.add('old-lines');
    group = log.appendChild(document.createElement('div'));
  }
  group.appendChild(document.createElement('div')).textContent = `${text}\n`;
}

function dropFirstLine(log: HTMLElement): void {
  const group = log.firstElementChild;
  group?.firstElementChild?.remove();
  if (group?.childElementCount === 0) group.remove();
}
