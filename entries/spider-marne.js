import { defineCustomElement } from '../.stencil/elements/spider-marne.js';
import { defineIfSupported } from './define.js';

export { registerTranslation } from '../src/languages/index.ts';

defineIfSupported(defineCustomElement);
