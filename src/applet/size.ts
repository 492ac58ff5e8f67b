import type { SharedSettings } from './settings/table';

/**
 * Sizes an element from its `width` and `height`. They go into a style sheet of its own, which
 * leaves the `style` attribute to the page and lets the page's CSS win, as it does for an image.
 */
export class HostSize {
  #style?: CSSStyleDeclaration;

  constructor(private readonly host: HTMLElement) {}

  apply({ width, height }: SharedSettings): void {
    if (!width && !height && !this.#style) return;
    this.#style ??= this.#adoptSheet();
    const isAbsolute = (length?: string): boolean => length?.includes('%') === false;
    const following = isAbsolute(height) ? `calc(${height} * var(--_shape))` : '';
    // A wanted width, unlike a set one, gives way to a narrower container of any kind.
    this.#style.setProperty('--_wanted-width', width && isAbsolute(width) ? width : following);
    this.#style.width = width && !isAbsolute(width) ? width : '';
    this.#style.height = height ?? '';
    // A percentage of a parent that has no height of its own would otherwise come to nothing.
    this.#style.aspectRatio = height && !isAbsolute(height) ? 'var(--_shape)' : '';
  }

  #adoptSheet(): CSSStyleDeclaration {
    const sheet = new CSSStyleSheet();
    // More specific than the plain :host of the element's own styles, whichever comes first.
    sheet.insertRule(':host(:defined) {}');
    this.host.shadowRoot?.adoptedStyleSheets.push(sheet);
    return (sheet.cssRules[0] as CSSStyleRule).style;
  }
}
