import { defineCustomElement } from '../.stencil/elements/fifteen-puzzle.js';
import { defineIfSupported } from './define.js';

export { registerTranslation } from '../src/languages/index.ts';

defineIfSupported(defineCustomElement);
