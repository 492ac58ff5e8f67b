import '../.stencil/elements/fifteen-puzzle.js';
