import { compatibleCss } from './compatible-css.js';
import { compatibleScript } from './compatible-script.js';
import { noImportCircle } from './no-import-circle.js';

/** The project's own ESLint rules, as a plugin. */
export const project = {
  rules: {
    'compatible-css': compatibleCss,
    'compatible-script': compatibleScript,
    'no-import-circle': noImportCircle,
  },
};
