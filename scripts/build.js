import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { build } from 'esbuild';

execFileSync('npx', ['stencil', 'build'], { stdio: 'inherit' });

const TAGS = ['fifteen-puzzle', 'spider-marne'];
const SCRIPTS = { 'applet-games': TAGS, ...Object.fromEntries(TAGS.map((tag) => [tag, [tag]])) };

for (const [name, tags] of Object.entries(SCRIPTS)) {
  await build({
    stdin: {
      contents: tags.map((tag) => `import './.stencil/elements/${tag}.js';`).join('\n'),
      resolveDir: '.',
    },
    outfile: `dist/${name}.js`,
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
  });
  cpSync(`dist/${name}.js`, `www/build/${name}.js`);
}
