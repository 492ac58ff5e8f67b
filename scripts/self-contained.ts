import { dirname, resolve } from 'node:path';
import { build } from 'esbuild';

const SUFFIX = '?self-contained';
const PREFIX = '\0self-contained:';

/**
 * A Rollup plugin for imports that end in `?self-contained`. It bundles the module, with all that
 * it imports, inside the one function that it exports, so that the function's own text can start
 * a worker. The same bytes then serve the worker and the main-thread fallback.
 */
export function selfContained() {
  return {
    name: 'self-contained',
    resolveId(source: string, importer = '') {
      if (!source.endsWith(SUFFIX)) return null;
      return PREFIX + resolve(dirname(importer), source.slice(0, -SUFFIX.length));
    },
    async load(id: string) {
      if (!id.startsWith(PREFIX)) return null;
      const path = JSON.stringify(id.slice(PREFIX.length));
      const { outputFiles } = await build({
        stdin: { contents: `import program from ${path}; program(port);`, resolveDir: '.' },
        bundle: true,
        format: 'iife',
        target: 'es2022',
        write: false,
      });
      return `export default function (port) {\n${outputFiles[0].text}}`;
    },
  };
}
