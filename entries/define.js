/** Safari 16.4, Chrome 111 and Firefox 113 were the first with all of these. A server has none. */
const isSupported =
  globalThis.CSS?.supports('color', 'color-mix(in srgb, red, red)') &&
  CSS.supports('container-type', 'size') &&
  'adoptedStyleSheets' in document;

/** In an older browser the tag stays undefined, and so shows its fallback text. */
export function defineIfSupported(define) {
  if (isSupported) define();
}
