/** A Spider layout from its first piles; the others and the stock are empty. */
export function layoutOf(piles, completed) {
  return [...piles, ...new Array(11 - piles.length).fill(''), completed].join(' / ');
}

export const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">
  <circle cx="45" cy="45" r="40" fill="teal"/></svg>`;

export async function tileOf(game, number) {
  return (await game.all('[part~=tile]')).find(({ text }) => text === String(number));
}

export async function cardOf(game, name) {
  return (await game.all(`[data-card="${name}"]`))[0];
}

/** Waits for a match in an element's shadow tree, without calling any of its methods. */
export function untilDrawn(page, tag, query = '[part~=board]') {
  const isDrawn = (tag, query) => document.querySelector(tag)?.shadowRoot?.querySelector(query);
  return page.waitForFunction(isDrawn, { polling: 50 }, tag, query);
}

export function clickOn(game, { centre }) {
  return game.page.mouse.click(centre.x, centre.y);
}

function described(game) {
  const written = (attributes) =>
    Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  const markup = (attributes = {}, children = '') =>
    `<${game.tag}${written(attributes).join('')}>${children}</${game.tag}>`;
  return { ...game, markup, nearWin: (more = {}) => markup({ ...game.chosen, ...more }) };
}

/*
 * What a test that serves both games needs of each. `chosen` is two `moves` from a win, and
 * `byMouse` plays either of them. `numbered` is a whole game that is always the same, and `hard` one
 * that keeps the solver busy.
 */

export const FIFTEEN = described({
  tag: 'fifteen-puzzle',
  chosen: { board: '1 2 3/4 5 6/0 7 8' },
  moves: ['L', 'L'],
  numbered: { seed: 7 },
  hard: { board: '0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1' },
  byMouse: async (game, move) => clickOn(game, await tileOf(game, [7, 8][move])),
});

export const SPIDER = described({
  tag: 'spider-marne',
  chosen: { layout: layoutOf(['| KS QS JS TS 9S 8S 7S 6S 5S 4S 3S', '2S', 'AS'], 'H H D D C C S') },
  moves: ['2-1x1', '3-1x1'],
  numbered: { deal: 7 },
  hard: { deal: 7 },
  byMouse: async (game, move) => clickOn(game, await cardOf(game, ['2S', 'AS'][move])),
});

export const GAMES = [FIFTEEN, SPIDER];

export async function winByMouse(game, { byMouse }) {
  await byMouse(game, 0);
  await byMouse(game, 1);
  expect(await game.getState()).toMatchObject({ status: 'won', moveCount: 2 });
}

/** The state but for the clock, which may be running. */
export async function positionOf(game) {
  return { ...(await game.getState()), elapsed: undefined };
}

/** Gives the page a clock that only `passTime` moves. */
export function freezeTime(page) {
  return page.evaluate(() => {
    window.now = 0;
    performance.now = () => window.now;
  });
}

export function passTime(page, milliseconds) {
  return page.evaluate((milliseconds) => (window.now += milliseconds), milliseconds);
}

/** No timer that the page sets from now fires. Gives the function that lets later ones fire again. */
export async function stopTimers(page) {
  const real = await page.evaluateHandle(() => {
    const { setTimeout } = window;
    window.setTimeout = () => -1;
    return setTimeout;
  });
  return () => real.evaluate((setTimeout) => void (window.setTimeout = setTimeout));
}

/** Hides a page, by minimising its window, while `meanwhile` runs. */
export async function whileHidden(page, meanwhile) {
  const session = await page.createCDPSession();
  const { windowId } = await session.send('Browser.getWindowForTarget');
  async function turn(windowState) {
    await session.send('Browser.setWindowBounds', { windowId, bounds: { windowState } });
    const isHidden = windowState === 'minimized';
    await page.waitForFunction((wanted) => document.hidden === wanted, { polling: 50 }, isHidden);
  }
  await turn('minimized');
  try {
    await meanwhile();
  } finally {
    await turn('normal');
  }
}
