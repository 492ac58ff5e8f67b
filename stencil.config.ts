import type { Config } from '@stencil/core';
import { selfContained } from './scripts/self-contained';

export const config: Config = {
  namespace: 'applet-games',
  sourceMap: false,
  invisiblePrehydration: false,
  hydratedFlag: null,
  enableCache: false,
  minifyJs: false,
  validateTypes: false,
  rollupPlugins: { before: [selfContained()] },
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
