import { build } from 'esbuild';

/** Bundles each `site/PAGE/main.ts` and `main.css` into `www/build/PAGE.js` and `PAGE.css`. */
export async function buildSite() {
  await build({
    entryPoints: ['site/*/main.ts', 'site/*/main.css'],
    outbase: 'site',
    outdir: 'www/build',
    entryNames: '[dir]',
    bundle: true,
    minify: true,
    format: 'iife',
    target: ['safari16.4', 'chrome111', 'firefox115'],
    logLevel: 'warning',
  });
}
