import { build } from 'esbuild';
import { BANNER } from './banner.js';

/** The text of one self-contained script that defines an entry's elements. */
export async function classicScript(entry) {
  const { outputFiles } = await build({
    entryPoints: [`entries/${entry}.js`],
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minify: true,
    legalComments: 'none',
    banner: { js: BANNER },
    write: false,
  });
  return checkAscii(outputFiles[0].text, entry);
}

/** A classic script is decoded as its page is, so anything else would be garbled in Latin-1. */
export function checkAscii(text, entry) {
  const index = text.search(/\P{ASCII}/u);
  if (index < 0) return text;
  const excerpt = text.slice(Math.max(0, index - 40), index + 40);
  throw new Error(`${entry}.js must be pure ASCII. Escape the character in: ${excerpt}`);
}
