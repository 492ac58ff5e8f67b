import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { gameOn } from '../support';
import { pressButton, useSite } from '../site/support';

export const valueOf = (page, name) => page.$eval(`[name="${name}"]`, ({ value }) => value);

/** Waits until an element's text includes this, and gives the whole text. */
export async function untilText(page, selector, text) {
  const found = await page.waitForFunction(
    (selector, text) => {
      const shown = document.querySelector(selector)?.textContent;
      return shown?.includes(text) && shown;
    },
    { polling: 50 },
    selector,
    text,
  );
  return found.jsonValue();
}

/** The marking table once it has so many rows: for each, its cells by their columns' names. */
export async function tableOn(page, count) {
  await page.waitForFunction(
    (count) => document.querySelectorAll('tbody tr').length === count,
    { polling: 50 },
    count,
  );
  return page.$$eval('tbody tr', (lines) =>
    lines.map(({ cells }) =>
      Object.fromEntries(
        [...cells].map((cell) => [cell.className, cell.firstChild?.textContent ?? '']),
      ),
    ),
  );
}

/** Slides tiles by clicking them, as a student does. */
export async function clickMoves(game, moves) {
  for (const letter of moves.replace(/(\D)(\d+)/g, (_, move, n) => move.repeat(n)).match(/\w/g)) {
    const { tiles, rows, columns } = await game.getState();
    const cell = tiles.indexOf(0) + { U: columns, D: -columns, L: 1, R: -1 }[letter];
    const { x, y, width, height } = await game.part('board');
    await game.page.mouse.click(
      x + (width * ((cell % columns) + 0.5)) / columns,
      y + (height * (Math.floor(cell / columns) + 0.5)) / rows,
    );
  }
}

export async function expectAccessible(page) {
  const widths = await page.evaluate(() => [document.documentElement.scrollWidth, innerWidth]);
  expect(widths[0]).toBe(widths[1]);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))).toEqual([]);
}

/** The site, and what teachers and students do with its files. */
export function useClassroom() {
  const site = useSite();
  let folder;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'applet-games-'))));
  afterEach(() => rmSync(folder, { recursive: true }));

  return Object.assign(site, {
    builder: (form = {}, options) =>
      site.visit(`embed.html?${new URLSearchParams({ lang: 'en', ...form })}`, options),

    /** Writes a file, and gives its path. */
    write(name, content) {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },

    async pick(page, button, ...paths) {
      const pressed = () => pressButton(page, `button[name="${button}"]`);
      const [chooser] = await Promise.all([page.waitForFileChooser(), pressed()]);
      await chooser.accept(paths);
    },

    /** Opens a downloaded page with no network, and gives its game. */
    async playOffline({ path }, options) {
      const page = await site.newPage(options);
      await page.setOfflineMode(true);
      await page.goto(pathToFileURL(path).href);
      const game = gameOn(page);
      await game.settled();
      return game;
    },
  });
}
