// Makes sure that the tests have a browser, so that none of them is ever skipped.
import { IS_ROOT, findBrowser, findOnPath } from './browser.js';
import { attempt, exitWith } from './command.js';

function installDebianPackage() {
  if (!IS_ROOT || !findOnPath('apt-get')) return false;
  console.log("Installing Debian's chromium...");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, though the others may be enough.
  attempt('apt-get', ['update'], { env });
  const install = (...names) => attempt('apt-get', ['install', '--yes', ...names], { env });
  // The shell only makes the tests quicker, and not every release has it.
  return (install('chromium', 'chromium-headless-shell') || install('chromium')) && findBrowser();
}

function downloadChrome() {
  console.log("Downloading Puppeteer's Chrome...");
  return attempt('npx', ['puppeteer', 'browsers', 'install', 'chrome']) && findBrowser();
}

if (!findBrowser()) {
  console.log('The tests need Chromium or Chrome, and neither was found.');
  if (!installDebianPackage() && !downloadChrome()) {
    exitWith(`No browser could be installed. Run one of these, then try again:
  sudo apt-get install chromium
  npx puppeteer browsers install chrome
Or set PUPPETEER_EXECUTABLE_PATH to a Chromium or a Chrome that you have.`);
  }
}
