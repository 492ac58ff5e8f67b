import { transformSync } from 'esbuild';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { runInNewContext } from 'node:vm';

/** How Stencil writes a style sheet into an element's module. */
const STYLE_SHEET = /^const (\S+) = \(\) => (`.*`);$/gm;

/**
 * An esbuild plugin. Stencil copies a style sheet into every element that uses it; this makes each
 * a module named by its hash, so that a bundle of several elements holds the frame's only once.
 */
export function sharedStyles() {
  return {
    name: 'shared-styles',
    setup(build) {
      const sheets = new Map();

      function importOf(_match, name, literal) {
        const path = `style-sheet:${hashOf(literal)}`;
        sheets.set(path, runInNewContext(literal));
        return `import ${name} from '${path}';`;
      }

      build.onLoad({ filter: /\.stencil[\\/]elements/ }, async ({ path }) => ({
        contents: (await readFile(path, 'utf8')).replace(STYLE_SHEET, importOf),
      }));
      build.onResolve({ filter: /^style-sheet:/ }, ({ path }) => ({ path, namespace: 'styles' }));
      build.onLoad({ filter: /./, namespace: 'styles' }, ({ path }) => {
        const { code } = transformSync(sheets.get(path), { loader: 'css', minify: true });
        return { contents: `export default () => ${JSON.stringify(code.trim())};` };
      });
    },
  };
}

function hashOf(text) {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}
