import type { SharedAttributes } from './attributes/shared';
import frameCss from './frame/frame.css?text';

/** A constructed sheet belongs to one document, whose elements share it. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * Gives an element its style sheets. Its `width` and `height` go into a sheet of their own, which
 * leaves the `style` attribute to the page and lets the page's CSS win, as it does for an image.
 */
export class Styles {
  #size: SharedAttributes = {};

  constructor(
    private readonly host: HTMLElement,
    private readonly gameCss: string,
  ) {}

  size({ width, height }: SharedAttributes): void {
    if (width === this.#size.width && height === this.#size.height) return;
    this.#size = { width, height };
    this.adopt();
  }

  adopt(): void {
    const { shadowRoot, ownerDocument: page } = this.host;
    const { CSSStyleSheet: Sheet } = page.defaultView ?? {};
    if (!shadowRoot || !Sheet) return;
    const shared = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
    sheets.set(page, shared);
    const sharedSheet = (css: string): CSSStyleSheet => {
      const sheet = shared.get(css) ?? new Sheet();
      if (!shared.has(css)) sheet.replaceSync(css);
      shared.set(css, sheet);
      return sheet;
    };
    shadowRoot.adoptedStyleSheets = [
      sharedSheet(frameCss),
      sharedSheet(this.gameCss),
      this.#sizeSheet(new Sheet()),
    ];
  }

  #sizeSheet(sheet: CSSStyleSheet): CSSStyleSheet {
    const { width, height } = this.#size;
    sheet.insertRule(':host {}');
    const { style } = sheet.cssRules[0] as CSSStyleRule;
    const isAbsolute = (length?: string): boolean => length?.includes('%') === false;
    const following = isAbsolute(height) ? `calc(${height} * var(--_shape))` : '';
    // A wanted width, unlike a set one, gives way to a narrower container of any kind.
    style.setProperty('--_wanted-width', width && isAbsolute(width) ? width : following);
    style.width = width && !isAbsolute(width) ? width : '';
    style.height = height ?? '';
    // A percentage of a parent that has no height of its own would otherwise come to nothing.
    style.aspectRatio = height && !isAbsolute(height) ? 'var(--_shape)' : '';
    return sheet;
  }
}
