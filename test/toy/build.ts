import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const SHELL = ['src/applet', 'src/game', 'src/languages'];
const SETTINGS = [
  'scripts',
  'package.json',
  'stencil.config.ts',
  'tsconfig.json',
  'tsconfig.stencil.json',
];
const ENTRY = `import { defineCustomElement } from './.stencil/elements/toy-ladder.js';
  defineCustomElement();`;

/** Builds a copy of the project whose only game is the toy, and gives its script. */
export function buildToy() {
  const cwd = mkdtempSync(join(tmpdir(), 'applet-games-'));
  const copy = (from, to = from) => cpSync(from, join(cwd, to), { recursive: true });
  try {
    for (const path of [...SHELL, ...SETTINGS]) copy(path);
    copy('test/toy/element', 'src/components/toy-ladder');
    copy('test/support/ladder.ts', 'src/support/ladder.ts');
    symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
    execFileSync('npx', ['stencil', 'build', '--ci', '--max-workers=0'], { cwd });
    return execFileSync('npx', ['esbuild', '--bundle', '--target=es2022'], { cwd, input: ENTRY });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
