import { TestEnvironment } from 'jest-environment-node';
import puppeteer from 'puppeteer';
import { launchBrowser } from '../../../scripts/browser.js';

/**
 * Gives tests `connectToBrowser` and `launchBrowser`. Out here Puppeteer is loaded once, and not for
 * each test file.
 */
export default class BrowserEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    const browserWSEndpoint = process.env.TEST_BROWSERS.split(' ')[process.env.JEST_WORKER_ID - 1];
    this.global.connectToBrowser = () =>
      puppeteer.connect({ browserWSEndpoint, defaultViewport: null });
    this.global.launchBrowser = launchBrowser;
  }
}
