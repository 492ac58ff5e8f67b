import { readdirSync } from 'node:fs';
import { build } from 'esbuild';

/** Bundles each `site/PAGE/main.ts` and `main.css` into `www/build/PAGE.js` and `PAGE.css`. */
export async function buildSite() {
  const sources = readdirSync('site', { recursive: true });
  await build({
    entryPoints: sources
      .filter((path) => /\bmain\.(ts|css)$/.test(path))
      .map((path) => `site/${path}`),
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
