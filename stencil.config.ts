import type { Config } from '@stencil/core';
import { selfContained, styleText } from './scripts/build/imports';

export const config: Config = {
  namespace: 'applet-games',
  sourceMap: false,
  invisiblePrehydration: false,
  hydratedFlag: null,
  enableCache: false,
  minifyJs: false,
  validateTypes: false,
  autoprefixCss: false,
  extras: { addGlobalStyleToComponents: false },
  rollupPlugins: { before: [selfContained, styleText] },
  outputTargets: [
    {
      type: 'dist-custom-elements',
      dir: '.stencil/elements',
      externalRuntime: false,
      customElementsExportBehavior: 'auto-define-custom-elements',
      generateTypeDeclarations: false,
    },
    { type: 'docs-json', file: '.stencil/docs.json' },
  ],
};
