import type { SharedProblem } from '../game/problem';

/** Loads the embedder's pictures as they are needed. Until one is ready, our own drawing shows. */
export class Pictures {
  readonly #images = new Map<string, HTMLImageElement>();
  #source?: string;
  #hasComplained = false;

  constructor(
    private readonly redraw: () => void,
    private readonly report: (problem: SharedProblem) => void,
  ) {}

  /** The picture at `url` if it is ready. `source` is the attribute's value that names it. */
  get(attribute: string, source: string, url = source): HTMLImageElement | null {
    if (source !== this.#source) {
      this.#source = source;
      this.#images.clear();
      this.#hasComplained = false;
    }
    const image = this.#images.get(url) ?? this.#load(attribute, url);
    return image.complete && image.naturalWidth > 0 ? image : null;
  }

  #load(attribute: string, url: string): HTMLImageElement {
    const image = new Image();
    image.onload = this.redraw;
    image.onerror = (): void => {
      if (this.#hasComplained || this.#images.get(url) !== image) return;
      this.#hasComplained = true;
      this.report({ kind: 'bad-image', name: attribute, text: url });
    };
    image.src = url;
    this.#images.set(url, image);
    return image;
  }
}
