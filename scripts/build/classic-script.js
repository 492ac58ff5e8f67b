import { minify } from '@swc/core';
import { build } from 'esbuild';
import { BANNER } from './banner.js';

/**
 * The text of one self-contained script. What the entry exports joins the global `appletGames`,
 * which all our scripts share, in whatever order they load.
 */
export async function classicScript(entry) {
  const contents = `import * as exported from './${entry}';
    Object.assign((globalThis.appletGames ??= {}), exported);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'iife',
    target: 'es2022',
    write: false,
  });
  // Once gzipped, SWC's minifying is 5% smaller than esbuild's own.
  const { code } = await minify(outputFiles[0].text, {
    ecma: 2022,
    // Inlining would put closures in the solvers' inner loops.
    compress: { inline: 0, reduce_funcs: false },
    format: { asciiOnly: true, comments: false },
  });
  return checkAscii(`${BANNER}\n${code}\n`, entry);
}

/** A classic script is decoded as its page is, so anything else would be garbled in Latin-1. */
function checkAscii(text, entry) {
  const index = text.search(/\P{ASCII}/u);
  if (index < 0) return text;
  const excerpt = text.slice(Math.max(0, index - 40), index + 40);
  throw new Error(`The script of ${entry} must be pure ASCII. Escape the character in: ${excerpt}`);
}
