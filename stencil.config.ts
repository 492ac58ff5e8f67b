import type { Config } from '@stencil/core';
import { leftToEsbuild, selfContained, styleText } from './scripts/build/imports';

export const config: Config = {
  namespace: 'applet-games',
  tsconfig: 'tsconfig.stencil.json',
  sourceMap: false,
  invisiblePrehydration: false,
  hydratedFlag: null,
  enableCache: false,
  minifyJs: false,
  validateTypes: false,
  autoprefixCss: false,
  extras: { addGlobalStyleToComponents: false },
  rollupPlugins: { before: [selfContained, styleText, leftToEsbuild] },
  outputTargets: [
    {
      type: 'dist-custom-elements',
      dir: '.stencil/elements',
      externalRuntime: false,
      generateTypeDeclarations: false,
    },
  ],
};
