import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath } from '../../scripts/browser';

/** The path of the first of these commands that is installed. Missing ones fail, and never skip. */
export function programOf(commands, debianPackages) {
  const path = commands.map(findOnPath).find(Boolean);
  if (path) return path;
  throw new Error(`${commands[0]} is not on the PATH. Run: sudo apt-get install ${debianPackages}`);
}

/** Keeps a picture to look at, when SCREENSHOTS names a folder. */
export async function keepScreenshot(name, take) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.png`), await take());
}
