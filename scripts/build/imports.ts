// Rollup plugins, for the imports that Stencil does not handle itself.
import { dirname, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'rollup';
import { TARGETS } from '../oldest-browsers.js';

const LIBRARIES = ['pure-rand'];

/** An import whose path ends in `?name` is made by `moduleFor`. */
function importsEndingIn(name: string, moduleFor: (path: string) => Promise<string>): Plugin {
  const query = `?${name}`;
  const prefix = `\0${name}:`;
  // The id must not end as the file does, or Stencil would take a style sheet for one of its own.
  const suffix = '.js';
  return {
    name,
    resolveId(source, importer = '') {
      if (!source.endsWith(query)) return null;
      return prefix + resolve(dirname(importer), source.slice(0, -query.length)) + suffix;
    },
    load: (id) =>
      id.startsWith(prefix) ? moduleFor(id.slice(prefix.length, -suffix.length)) : null,
  };
}

/**
 * `?self-contained` puts a module, with all that it imports, inside the one function that it
 * exports, so that the function's own text can start a worker. The same bytes then serve the
 * worker and the main-thread fallback.
 */
export const selfContained = importsEndingIn('self-contained', async (path) => {
  const contents = `import program from ${JSON.stringify(path)}; program(port);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'iife',
    target: 'es2022',
    // Only here are constants still known as such, and so inlined in the solvers' inner loops.
    minifySyntax: true,
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    write: false,
  });
  return `export default function (port) {\n${outputFiles[0].text}}`;
});

/**
 * `?text` gives a style sheet, with its `@import`s, as a minified string. It is a module like any
 * other, so a script of several elements holds it once, where `styleUrls` would copy it into each.
 */
export const styleText = importsEndingIn('text', async (path) => {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    target: TARGETS,
    write: false,
  });
  return `export default ${JSON.stringify(outputFiles[0].text.trim())};`;
});

/** Only the shell and the elements need Stencil: the bundling step takes the rest from the source. */
export const leftToEsbuild: Plugin = {
  name: 'left-to-esbuild',
  resolveId(source, importer = '') {
    // A library bundled here as well would be in the scripts twice.
    if (LIBRARIES.includes(source.split('/')[0])) return { id: source, external: true };
    if (!source.startsWith('.')) return null;
    const path = relative('src', resolve(dirname(importer), source)).replaceAll('\\', '/');
    if (/^(applet|components|\.\.)\//.test(path)) return null;
    return { id: `../../src/${path}`, external: true };
  },
};
