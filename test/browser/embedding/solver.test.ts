import { GAMES, SPIDER, layoutOf, winByMouse } from '../interface/games';
import { gameOn, useBrowser } from '../support';
import { recordWorkers } from './probes';

const site = useBrowser();

const POLICIES = ["default-src 'self'", "require-trusted-types-for 'script'; trusted-types 'none'"];

const workersOf = (page) => page.evaluate(() => window.workers);

async function openUnder(policy, markup) {
  const game = await site.openGame(markup, { headers: { 'content-security-policy': policy } });
  await game.page.evaluate(recordWorkers);
  return game;
}

/** Runs in the page: the outcome of a search that the page stops as soon as it sees progress. */
async function interruptSearch(element) {
  const stop = new AbortController();
  let solution;
  void element
    .solve({ timeLimit: 30_000, signal: stop.signal, bonus: true })
    .then((found) => (solution = found));
  while (!solution) {
    await new Promise(requestAnimationFrame);
    if (element.shadowRoot.querySelector('[part~=cancel]')) stop.abort();
  }
  return solution.outcome;
}

/** With every card in sight, Spider would ask its solver by itself, to offer Finish. */
const WITH_HIDDEN_CARDS = SPIDER.markup({
  layout: layoutOf(['| KS QS JS TS 9S 8S 7S 6S 5S 4S', 'AS 2S | 3S'], 'H H D D C C S'),
});

describe.each(GAMES)('$tag', (kind) => {
  const [quiet, rest] =
    kind === SPIDER ? [WITH_HIDDEN_CARDS, '2-1x1 2-1x1'] : [kind.nearWin(), 'L'];

  test('shares one worker, from the first request until the last element leaves', async () => {
    const page = await site.open(`<p></p><div></div>`);
    await page.evaluate(recordWorkers);
    await page.$$eval(
      'p, div',
      (boxes, html) => boxes.forEach((box) => (box.innerHTML = html)),
      quiet,
    );
    const [one, other] = [gameOn(page, 'p > *'), gameOn(page, 'div > *')];
    await one.play(kind.moves[0]);
    expect(await workersOf(page)).toEqual([]);

    const solutions = await Promise.all([one.solve(), other.solve()]);
    expect(solutions).toMatchObject([{ moves: rest }, { outcome: 'solved' }]);
    await one.evaluate((element) => element.remove());
    await other.evaluate((element) => element.parentElement.append(element));
    expect(await workersOf(page)).toEqual([{ answers: 2, hasEnded: false }]);
    await other.evaluate((element) => (window.kept = element).remove());
    expect(await workersOf(page)).toEqual([{ answers: 2, hasEnded: true }]);

    await page.evaluate(() => window.kept.solve());
    expect((await workersOf(page))[1]).toEqual({ answers: 1, hasEnded: true });
  });

  test('uses its worker under a policy with worker-src blob:', async () => {
    const game = await openUnder("default-src 'self'; worker-src blob:", quiet);
    expect((await game.solve()).outcome).toBe('solved');
    expect(await workersOf(game.page)).toEqual([{ answers: 1, hasEnded: false }]);
  });

  test.each(POLICIES)('is styled, hints and solves under %s', async (policy) => {
    const markup = kind.nearWin({ width: 700, height: 600 });
    const board = await (await site.openGame(markup)).part('board');
    const game = await openUnder(policy, markup);
    expect(await game.part('board')).toEqual(board);
    await game.play((await game.hint()).move);
    await game.play((await game.solve({ timeLimit: 60_000 })).moves);
    expect((await game.getState()).status).toBe('won');
    await game.restart();
    await winByMouse(game, kind);
    expect((await workersOf(game.page)).filter(({ answers }) => answers > 0)).toEqual([]);
  });

  test('leaves the page its frames while it searches on the main thread', async () => {
    const game = await openUnder(POLICIES[1], kind.markup(kind.hard));
    // A search that kept the thread would have ended by itself, with another outcome.
    expect(await game.evaluate(interruptSearch)).toBe('unknown');
  });
});
