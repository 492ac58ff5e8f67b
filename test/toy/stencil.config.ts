import { config as shared } from '../../stencil.config';

export const config = {
  ...shared,
  srcDir: '.',
  tsconfig: 'tsconfig.json',
  outputTargets: [{ ...shared.outputTargets[0], dir: '../../.cache/toy' }],
};
