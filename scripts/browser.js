import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer';

const BROWSER_COMMANDS = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];
const SHELL_COMMANDS = ['chromium-headless-shell', 'chrome-headless-shell'];

export const IS_ROOT = process.getuid?.() === 0;

export function findOnPath(command) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, command)).find(existsSync);
}

/** The path of a Chromium or a Chrome, or `undefined` if there is none. */
export function findBrowser() {
  const chosen = process.env.PUPPETEER_EXECUTABLE_PATH;
  if (chosen && !existsSync(chosen)) {
    throw new Error(`PUPPETEER_EXECUTABLE_PATH names ${chosen}, which does not exist.`);
  }
  const onPath = BROWSER_COMMANDS.map(findOnPath).find(Boolean);
  return chosen || (onPath ?? knownToPuppeteer('chrome') ?? knownToPuppeteer());
}

/** The path of Chromium's headless shell, unless there is none or another browser is chosen. */
function findShell() {
  if (process.env.PUPPETEER_EXECUTABLE_PATH) return undefined;
  return SHELL_COMMANDS.map(findOnPath).find(Boolean);
}

/** The system's Chrome of this release channel or, with none, the one in Puppeteer's cache. */
function knownToPuppeteer(channel) {
  try {
    const path = puppeteer.executablePath(channel);
    return existsSync(path) ? path : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Starts Chromium, with none of its own network traffic. Its headless shell opens pages at less
 * cost, having no toolbar to build round each.
 */
export function launchBrowser({ mayBeShell = false } = {}) {
  const shell = mayBeShell ? findShell() : undefined;
  const executablePath = shell ?? findBrowser();
  if (!executablePath) throw new Error('No browser was found. Run: node scripts/get-browser.js');
  return puppeteer.launch({
    executablePath,
    headless: shell ? 'shell' : true,
    // Several start at once, perhaps on a busy machine.
    timeout: 120_000,
    args: [
      // Chromium's sandbox refuses to start as root.
      ...(IS_ROOT ? ['--no-sandbox'] : []),
      // The shell would otherwise load a page afresh for the Back button, as no player's browser does.
      ...(shell ? ['--enable-bfcache'] : []),
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      // Every new window would load these, at more cost than the page under test.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup',
    ],
  });
}
