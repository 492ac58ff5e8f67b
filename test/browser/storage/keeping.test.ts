import { FIFTEEN, GAMES, freezeTime, passTime, positionOf } from '../interface/games';
import { gameOn, useBrowser } from '../support';
import { KEY, nameOf, reload, untilStored } from './entries';

const site = useBrowser();

const untilMoves = (game, count) =>
  game.until(
    (_, count) =>
      window.heard.findLast(({ detail }) => detail.state)?.detail.state.moveCount === count,
    count,
  );

describe.each(GAMES)('$tag', (kind) => {
  const [first, second] = kind.moves;

  test('a tab catches up by itself when another plays on', async () => {
    const old = await site.openGame(kind.nearWin(KEY));
    await old.play(first);
    await untilStored(old.page, nameOf(kind), first);
    const other = await site.openGame(kind.nearWin(KEY));
    await other.play(second);
    await untilMoves(old, 2);
    expect(await old.events('game-win')).toEqual([]);
  });

  test('whatever replaces a game, one press brings it back whole, with no key', async () => {
    const game = await site.openGame(kind.nearWin(), { lang: 'en' });
    await freezeTime(game.page);
    const unplayed = await game.save();
    await game.play(first);
    await passTime(game.page, 4000);
    const state = await game.getState();
    const replacements = [
      () => game.press('restart'),
      () => game.newGame(),
      () => game.load(unplayed),
      () => game.set({ board: null, layout: null, ...kind.numbered }),
    ];
    for (const replace of replacements) {
      await replace();
      expect(await game.textOf('message')).toContain('Previous game');
      await game.press('previous-game');
      expect(await game.getState()).toEqual({ ...state, assigned: expect.any(Boolean) });
    }
  });

  test('two embeds of different games under one key both resume, with defaults spelt out', async () => {
    const body = `<p>${kind.nearWin(KEY)}</p><div>${kind.markup(KEY)}</div>`;
    const page = await site.open(body);
    const games = [gameOn(page, 'p > *'), gameOn(page, 'div > *')];
    await games[0].play(first);
    await games[1].play(kind === FIFTEEN ? 'D R' : 'deal');
    const before = await Promise.all(games.map(positionOf));
    const spelt = kind.markup({ ...KEY, ...(kind === FIFTEEN ? { rows: 4 } : { suits: 4 }) });
    await page.goto(
      site.server.add(
        '/spelt.html',
        `<script src="/dist/applet-games.js"></script><p>${kind.nearWin(KEY)}</p><div>${spelt}</div>`,
      ),
    );
    expect(await Promise.all(games.map(positionOf))).toEqual(before);
  });
});

test('the Back button shows the game as it now stands', async () => {
  const game = await site.openGame(FIFTEEN.markup(KEY));
  await game.play('D R');
  await game.page.goto(
    site.server.add(
      '/next.html',
      `<script src="/dist/applet-games.js"></script>${FIFTEEN.markup(KEY)}`,
    ),
  );
  await game.play('D R D');
  await game.page.goBack();
  await untilMoves(game, 5);
  await game.play('R');
  await untilStored(game.page, nameOf(FIFTEEN), 'D R D R D R');
});

test('after a reload, the games before a slip on Shuffle are still within reach', async () => {
  const game = await site.openGame(FIFTEEN.markup(KEY), { lang: 'en' });
  await game.play('D R D');
  await game.restart();
  await game.play('R');
  await game.press('new-game');
  await reload(game);
  await game.press('previous-game');
  expect((await game.getState()).moveCount).toBe(1);
  await game.press('result');
  await game.press('earlier-1');
  expect((await game.getState()).moveCount).toBe(3);
});

test('settings are kept under a key, and only there', async () => {
  const page = await site.open(`<p>${FIFTEEN.markup(KEY)}</p><div>${FIFTEEN.markup()}</div>`, {
    height: 1800,
  });
  const games = [gameOn(page, 'p > *'), gameOn(page, 'div > *')];
  const setting = async (game, click) => {
    await game.press('settings');
    await game.settled();
    return game.evaluate(({ shadowRoot }, click) => {
      const box = shadowRoot.querySelector('[name=leftHand]');
      if (click) box.click();
      return box.checked;
    }, click);
  };
  for (const game of games) expect(await setting(game, true)).toBe(true);
  await reload(games[0]);
  expect([await setting(games[0]), await setting(games[1])]).toEqual([true, false]);
});
