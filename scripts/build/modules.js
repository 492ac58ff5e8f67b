import { build } from 'esbuild';
import { rmSync } from 'node:fs';
import { ELEMENT_ENTRIES, GAMES, LANGUAGES } from '../games.js';
import { BANNER } from './banner.js';

/** Writes the package's ES modules, readable and with no dependency left outside. */
export async function buildModules(outdir) {
  // Chunks are named by their content, so old ones would pile up.
  rmSync(outdir, { recursive: true, force: true });
  await build({
    entryPoints: [
      ...ELEMENT_ENTRIES.map((entry) => ({ in: `entries/${entry}.js`, out: entry })),
      ...GAMES.map(({ rules }) => ({ in: `src/${rules}/index.ts`, out: rules })),
      ...LANGUAGES.map((tag) => ({ in: `src/languages/${tag}/index.ts`, out: `languages/${tag}` })),
    ],
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    banner: { js: BANNER },
  });
}
