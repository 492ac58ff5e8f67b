// Draws the installed app's icons from the site's own. Run it after changing www/images/icon.svg.
import { readFileSync } from 'node:fs';
import { launchBrowser } from '../browser.js';

const browser = await launchBrowser();
const page = await browser.newPage();
// The margin keeps the drawing inside the circle that a launcher may cut out.
await page.setContent(
  `<body style="margin: 22vw; background: #123f2e">${readFileSync('www/images/icon.svg', 'utf8')}`,
);
for (const side of [192, 512]) {
  await page.setViewport({ width: side, height: side });
  await page.screenshot({ path: `www/images/icon-${side}.png` });
}
await browser.close();
