import '../.stencil/elements/spider-marne.js';

export { registerTranslation } from '../src/languages/index.ts';
