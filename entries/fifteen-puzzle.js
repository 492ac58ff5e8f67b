import '../.stencil/elements/fifteen-puzzle.js';

export { registerTranslation } from '../src/languages/index.ts';
