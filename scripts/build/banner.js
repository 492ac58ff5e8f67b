export const BANNER =
  '/*! applet-games, MIT licence. Includes Stencil, Valibot and pure-rand, also MIT. */';
