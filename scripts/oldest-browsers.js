import { readFileSync } from 'node:fs';

const { browserslist } = JSON.parse(readFileSync('package.json', 'utf8'));

/** From package.json, where each stands as `safari >= 16.4`. */
export const OLDEST_BROWSERS = browserslist.map((query) => {
  const [browser, version] = query.split(' >= ');
  return { browser, version };
});

/** The same, as esbuild's `target`. */
export const TARGETS = OLDEST_BROWSERS.map(({ browser, version }) => browser + version);
