import { GAMES, positionOf } from '../interface/games';
import { gameOn, useBrowser } from '../support';
import { listenersOf, recordTimers, survivors } from './probes';

const site = useBrowser();

/** Runs in the page. One element in ten is drawn, and one in two never enters the page. */
async function churn(kinds, count) {
  window.weakRefs = [];
  for (let made = 0; made < count; made++) {
    const { tag, chosen, moves } = kinds[Math.floor(made / 20) % kinds.length];
    const element = Object.assign(document.createElement(tag), chosen, { width: 300 });
    window.weakRefs.push(new WeakRef(element));
    if (made % 2 === 0) document.body.append(element);
    if (made % 3 !== 0) await element.play(moves[0]);
    while (made % 10 === 0 && !element.shadowRoot.firstElementChild) {
      await new Promise(requestAnimationFrame);
    }
    element.remove();
  }
  window.heard = [];
}

describe.each(GAMES)('$tag', (kind) => {
  test('leaves no timer or listener when removed at its busiest, and is collected', async () => {
    const page = await site.open('');
    const listeners = await listenersOf(page);
    await page.evaluate(recordTimers);
    await page.evaluate(
      (html) => (document.body.innerHTML = html),
      kind.nearWin({ 'storage-key': 'key' }),
    );
    const game = gameOn(page);
    await kind.byMouse(game, 0);
    await game.play(kind.moves[1]);
    await game.press('replay');
    // The browser itself holds what is under the pointer.
    await page.mouse.click(1270, 890);
    await game.evaluate(async (element, move) => {
      await element.restart();
      await element.play(move);
      void element.solve();
      element.width = 400;
      window.weakRefs = [new WeakRef(element)];
      element.remove();
    }, kind.moves[0]);

    expect(await page.evaluate(() => window.timers.size)).toBe(0);
    expect(await listenersOf(page)).toEqual(listeners);
    expect(await survivors(page)).toBe(0);
  });

  test('keeps its game when moved, at once or later, and goes on working', async () => {
    const game = await site.openGame(`${kind.nearWin()}<div style="width: 420px"></div>`);
    await kind.byMouse(game, 0);
    const [before, listeners] = [await positionOf(game), await listenersOf(game.page)];
    await game.evaluate(async (element) => {
      document.body.append(element);
      element.remove();
      await new Promise(requestAnimationFrame);
      document.querySelector('div').append(element);
    });
    expect(await positionOf(game)).toEqual(before);
    expect(await listenersOf(game.page)).toEqual(listeners);
    await kind.byMouse(game, 1);
    expect(await game.events('game-win')).toHaveLength(1);
    expect(await game.events('game-start')).toHaveLength(1);
  });
});

test('fifty elements on one page each have their own game', async () => {
  const body = GAMES.map((kind) => kind.nearWin({ width: 320 }).repeat(25)).join('');
  const page = await site.open(body);
  const playing = await page.$$eval('body > *', async (elements) => {
    const players = elements.filter((_, index) => index % 2 === 0);
    const solve = async (element) =>
      element.play((await element.solve({ timeLimit: 60_000 })).moves);
    await Promise.all(players.map(solve));
    const states = await Promise.all(elements.map((element) => element.getState()));
    return states.map(({ status }) => status === 'playing');
  });
  expect(playing).toEqual(Array.from({ length: 50 }, (_, index) => index % 2 === 1));

  const last = gameOn(page, 'body > :last-child');
  await last.evaluate((element) => element.scrollIntoView());
  await GAMES[1].byMouse(last, 0);
  expect((await last.getState()).moveCount).toBe(1);
  expect(await last.events('game-start')).toHaveLength(50);
});

test('a thousand elements come and go, and the heap is back where it began', async () => {
  // The counts are those of a whole process, where a used tab has left other pages.
  const page = await site.open('', { isPlain: false });
  await page.evaluate(() => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.weakRefs.push(new WeakRef(this));
      }
    };
  });
  const kinds = GAMES.map(({ tag, chosen, moves }) => ({ tag, chosen, moves }));
  async function afterChurn(count) {
    await page.evaluate(churn, kinds, count);
    expect(await survivors(page)).toBe(0);
    return page.metrics();
  }
  // The first ones pay for compiling the code and parsing the styles.
  const before = await afterChurn(200);
  const after = await afterChurn(1000);
  expect(after.JSEventListeners).toBe(before.JSEventListeners);
  expect(after.Nodes).toBeLessThanOrEqual(before.Nodes);
  expect(after.JSHeapUsedSize - before.JSHeapUsedSize).toBeLessThan(500_000);
}, 300_000);
