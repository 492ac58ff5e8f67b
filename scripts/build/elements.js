import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../command.js';

const SETTINGS = [
  'stencil.config.ts',
  'tsconfig.json',
  'tsconfig.stencil.json',
  'package.json',
  'package-lock.json',
  'scripts/build/imports.ts',
];
const WRITTEN_BY_STENCIL = join('src', 'components.d.ts');
const STAMP = '.stencil/inputs.sha256';

function hashOfInputs() {
  const sources = readdirSync('src', { recursive: true })
    .map((name) => join('src', name))
    .filter((path) => path !== WRITTEN_BY_STENCIL && statSync(path).isFile());
  const hash = createHash('sha256');
  for (const path of [...SETTINGS, ...sources.sort()]) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

/** Has Stencil compile the elements into .stencil, unless nothing that it reads has changed. */
export function compileElements() {
  const hash = hashOfInputs();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;
  rmSync(STAMP, { force: true });
  // With `--ci`, Stencil neither mentions nor sends telemetry.
  run('node', ['node_modules/@stencil/core/bin/stencil', 'build', '--ci', '--max-workers=0']);
  writeFileSync(STAMP, hash);
}
