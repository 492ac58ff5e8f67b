// Installs the dependencies unless they are there. It runs first, so it can use none of them.
import { existsSync, readFileSync } from 'node:fs';
import { run } from './command.js';

function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const isComplete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
);

if (!isComplete || !existsSync('node_modules')) {
  console.log('Installing the dependencies...');
  // No dependency needs its install script, and our own `prepare` would build a second time.
  const flags = ['--include=dev', '--ignore-scripts', '--no-save', '--no-audit', '--no-fund'];
  run('npm', ['install', ...flags]);
}
