export const BANNER = '/*! applet-games, MIT licence. Includes Stencil and pure-rand, also MIT. */';
