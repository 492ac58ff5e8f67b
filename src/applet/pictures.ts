import { quoted, wording, type Message } from '../game/wording';

const explain = wording<{ kind: 'failed'; attribute: string; url: string }>({
  fr: {
    failed: ({ attribute, url }) =>
      `Attribut ${attribute} : l’image ${quoted.fr(url)} ne se charge pas.`,
  },
  en: {
    failed: ({ attribute, url }) =>
      `Attribute ${attribute}: the image ${quoted.en(url)} does not load.`,
  },
});

interface Owner {
  redraw(): void;
  reportError(error: Message): void;
}

/** Loads the embedder's pictures as they are needed. Until one is ready, our own drawing shows. */
export class Pictures {
  readonly #images = new Map<string, HTMLImageElement>();
  #source?: string;
  #hasComplained = false;

  constructor(
    private readonly attribute: string,
    private readonly owner: Owner,
  ) {}

  /** The picture at `url` if it is ready. `source` is the attribute's value that names it. */
  get(source: string, url = source): HTMLImageElement | null {
    if (source !== this.#source) {
      this.#source = source;
      this.#images.clear();
      this.#hasComplained = false;
    }
    const image = this.#images.get(url) ?? this.#load(url);
    return image.complete && image.naturalWidth > 0 ? image : null;
  }

  #load(url: string): HTMLImageElement {
    const image = new Image();
    image.onload = (): void => this.owner.redraw();
    image.onerror = (): void => {
      if (this.#hasComplained || this.#images.get(url) !== image) return;
      this.#hasComplained = true;
      this.owner.reportError(explain({ kind: 'failed', attribute: this.attribute, url }));
    };
    image.src = url;
    this.#images.set(url, image);
    return image;
  }
}
