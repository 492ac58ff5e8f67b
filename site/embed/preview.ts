import { create } from '../shared/dom';
import { followLanguage } from '../shared/language';
import { htmlCode, type Size } from './code';
import { withoutAttributes, type Setup } from './setup';
import { texts } from './texts';

const TYPING_PAUSE_MS = 250;

/** The snippet itself, in a blank page that none of this site's styles reach. */
export class Preview {
  readonly #stage: HTMLElement;
  /** The game of the latest snippet, once it is drawn. */
  #drawn?: Promise<HTMLElement | undefined>;
  #code = '';
  #drawingCount = 0;

  constructor(stage: HTMLElement) {
    this.#stage = stage;
    followLanguage(() => {
      for (const frame of stage.querySelectorAll('iframe')) frame.title = texts().previewTitle;
    });
  }

  /** With no setup, the last good one stays, dimmed. */
  show(setup?: Setup): void {
    this.#stage.classList.toggle('outdated', !setup);
    if (!setup) return;
    // A trial must leave nothing in this site's storage, where the visitor's own games are.
    const trial = withoutAttributes(setup, ['storage-key']);
    const code = htmlCode(trial, { game: 'build/', language: 'build/languages/' });
    if (code === this.#code) return;
    const pause = this.#code ? TYPING_PAUSE_MS : 0;
    this.#code = code;
    this.#drawn = this.#draw(code, setup, pause);
  }

  async size(): Promise<Size> {
    const game = (await this.#drawn) ?? this.#stage;
    return { width: game.offsetWidth, height: game.offsetHeight };
  }

  async #draw(code: string, { tag, lang }: Setup, pause: number): Promise<HTMLElement | undefined> {
    const drawing = ++this.#drawingCount;
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (drawing !== this.#drawingCount) return this.#drawn;

    // A new frame each time: loading another page into the old one would fill the Back button.
    const srcdoc = `<!doctype html><html lang="${lang}"><title>${tag}</title><body>${code}`;
    const title = texts().previewTitle;
    const frame = create('iframe', { srcdoc, title, allow: 'clipboard-write; fullscreen' });
    this.#stage.prepend(frame);
    await new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));
    const game = frame.contentDocument?.querySelector(tag);
    await game?.getState?.();
    // One frame draws, the next measures, the third draws to that measure.
    for (let count = 0; count < 3; count++) await new Promise(requestAnimationFrame);
    if (drawing !== this.#drawingCount) {
      frame.remove();
      return this.#drawn;
    }
    for (const other of [...this.#stage.children]) if (other !== frame) other.remove();
    return game ?? undefined;
  }
}
