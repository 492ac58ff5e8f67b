/** The build gives such a style sheet, with its `@import`s, as a minified string. */
declare module '*.css?text' {
  const css: string;
  export default css;
}
