// Stencil compiles the elements into .stencil, and esbuild packs them into dist.
import { mkdirSync, writeFileSync } from 'node:fs';
import { classicScript } from './build/classic-script.js';
import { compileElements } from './build/elements.js';
import { buildModules } from './build/modules.js';
import { ELEMENT_ENTRIES } from './games.js';

compileElements();

for (const entry of ELEMENT_ENTRIES) {
  const script = await classicScript(entry);
  // The site has its own copy, so that www can be put on any host as it is.
  for (const folder of ['dist', 'www/build']) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${entry}.js`, script);
  }
}
await buildModules('dist/modules');
