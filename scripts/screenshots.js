/** Draws the README's screenshots from the built script. */
import { mkdir } from 'node:fs/promises';
import { launchBrowser } from './browser.js';

const SHOTS = {
  games: {
    width: 1280,
    scheme: 'light',
    html: `<spider-marne deal="3" suits="2" width="820" height="560" without-log></spider-marne>
      <fifteen-puzzle seed="15" width="440" height="560"></fifteen-puzzle>`,
  },
  phone: {
    width: 740,
    scheme: 'dark',
    html: `<spider-marne deal="3" width="360" height="640" four-colors lang="fr"></spider-marne>
      <fifteen-puzzle seed="15" width="360" height="640" lang="fr"></fifteen-puzzle>`,
  },
};

/** Runs in the page: plays each game some way in, and leaves a hint showing. */
async function playOn() {
  for (const game of document.body.children) {
    const isSpider = game.localName === 'spider-marne';
    const { moves } = await game.solve({ timeLimit: 60_000 });
    const actions = moves.split(' ');
    await game.play(
      actions.slice(0, Math.floor(actions.length * (isSpider ? 0.5 : 0.7))).join(' '),
    );
    await game.hint();
  }
}

function isStill() {
  return [...document.body.children].every(
    ({ shadowRoot }) =>
      shadowRoot.querySelector('[part~=close]') && !shadowRoot.getAnimations().length,
  );
}

await mkdir('docs/images', { recursive: true });
const browser = await launchBrowser();
for (const [name, { width, scheme, html }] of Object.entries(SHOTS)) {
  const page = await browser.newPage();
  await page.setViewport({ width, height: 700 });
  await page.setContent(`<!doctype html><html lang="en">
    <body style="margin: 0; display: flex; justify-content: space-between">${html}`);
  await page.addStyleTag({ content: `body > * { color-scheme: ${scheme} }` });
  await page.addScriptTag({ path: 'dist/applet-games.js' });
  await page.evaluate(playOn);
  await page.waitForFunction(isStill);
  const body = await page.$('body');
  await body.screenshot({ path: `docs/images/${name}.png`, omitBackground: true });
  console.log(`docs/images/${name}.png`);
}
await browser.close();
