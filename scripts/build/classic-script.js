import { minify } from '@swc/core';
import { build } from 'esbuild';
import { BANNER } from './banner.js';
import { sharedStyles } from './shared-styles.js';

/** Stencil's runtime marks the properties that are its own business, as in `$hostElement$`. */
const STENCIL_INTERNALS = /^\$.+\$$/;

/** The text of one self-contained script that defines an entry's elements. */
export async function classicScript(entry) {
  const { outputFiles } = await build({
    entryPoints: [`entries/${entry}.js`],
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minify: true,
    mangleProps: STENCIL_INTERNALS,
    plugins: [sharedStyles()],
    write: false,
  });
  // A second minifier saves another 5% once gzipped.
  const { code } = await minify(outputFiles[0].text, {
    ecma: 2022,
    // Inlining would put closures in the solvers' inner loops.
    compress: { inline: 0, reduce_funcs: false },
    format: { asciiOnly: true, comments: false },
  });
  return checkAscii(`${BANNER}\n${code}\n`, entry);
}

/** A classic script is decoded as its page is, so anything else would be garbled in Latin-1. */
export function checkAscii(text, entry) {
  const index = text.search(/\P{ASCII}/u);
  if (index < 0) return text;
  const excerpt = text.slice(Math.max(0, index - 40), index + 40);
  throw new Error(`${entry}.js must be pure ASCII. Escape the character in: ${excerpt}`);
}
