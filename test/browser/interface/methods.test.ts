import { SCRIPT, useBrowser } from '../support';
import { FIFTEEN, GAMES, SPIDER, positionOf } from './games';

const site = useBrowser();

describe.each(GAMES)('$tag', (kind) => {
  const [first, second] = kind.moves;

  test('play() plays all or none, and names the first bad action', async () => {
    const game = await site.openGame(kind.nearWin({ lang: 'en' }));
    const [state, log] = [await game.getState(), await game.getLog()];
    await expect(game.play(`${first} ${second} ${second} ?`)).rejects.toThrow(
      `Action 3, "${second}"`,
    );
    await expect(game.play(7)).rejects.toThrow('A text is needed.');
    await game.play(' ');
    expect([await game.getState(), await game.getLog()]).toEqual([state, log]);
    expect(await game.events('game-move')).toEqual([]);
  });

  test('undo() and redo() say whether anything happened, and restart() goes back', async () => {
    const game = await site.openGame(kind.nearWin());
    const start = await game.getState();
    expect([await game.undo(), await game.redo()]).toEqual([false, false]);
    await game.play(first);
    const played = await positionOf(game);
    expect([await game.undo(), await game.undo(), await game.redo()]).toEqual([true, false, true]);
    expect(await positionOf(game)).toEqual(played);
    await game.restart();
    expect(await game.getState()).toEqual(start);
  });

  test('every method works on an element that was never in a page', async () => {
    const page = await site.open('');
    const results = await page.evaluate(
      async (tag, chosen) => {
        const element = Object.assign(document.createElement(tag), chosen);
        const { move } = await element.hint();
        await element.play(move);
        await element.undo();
        await element.redo();
        await element.load(await element.save());
        await element.play((await element.solve()).moves);
        const { status } = await element.getState();
        const lastLine = (await element.getLog()).at(-1);
        await element.restart();
        await element.newGame();
        await element.clearLog();
        return [status, lastLine, await element.getLog()];
      },
      kind.tag,
      kind.chosen,
    );
    expect(results).toEqual(['won', 'Vous avez gagné(e)!', []]);
  });

  test('methods work in the task that defines the element', async () => {
    const script = `<script>document.querySelector('${kind.tag}').play('${first}')</script>`;
    const game = await site.openGame(kind.nearWin() + SCRIPT + script, { head: '' });
    expect((await game.getState()).moveCount).toBe(1);
    expect(await game.events('game-start')).toHaveLength(1);
  });

  test('a listener can call methods, and finds the change complete', async () => {
    const game = await site.openGame(kind.nearWin());
    await game.evaluate(
      (element, first, second) => {
        const once = (type, use) => element.addEventListener(type, use, { once: true });
        once('game-start', () => element.play(first));
        once('game-move', () => element.play(second));
        once('game-win', async () => {
          window.logAtWin = await element.getLog();
          await element.restart();
        });
        return element.restart();
      },
      first,
      second,
    );
    const moves = await game.events('game-move');
    expect(moves.map(({ state }) => state.moveCount)).toEqual([1, 2]);
    expect(await game.page.evaluate(() => window.logAtWin.at(-1))).toBe('Vous avez gagné(e)!');
    expect(await game.getState()).toMatchObject({ status: 'playing', moveCount: 0 });
  });

  test('solve() gives unknown when aborted, overtaken or removed', async () => {
    const game = await site.openGame(kind.markup(kind.hard));
    const outcomes = await game.evaluate(async (element) => {
      const stop = new AbortController();
      const interruptions = [() => stop.abort(), () => element.restart(), () => element.remove()];
      const outcomes = [];
      for (const interrupt of interruptions) {
        const solution = element.solve({ signal: stop.signal.aborted ? undefined : stop.signal });
        interrupt();
        outcomes.push(await solution);
      }
      return outcomes;
    });
    expect(outcomes).toMatchObject(new Array(3).fill({ outcome: 'unknown', moves: '' }));
  });
});

test('a method sees the attributes set just before it, and gives a copy', async () => {
  const game = await site.openGame(FIFTEEN.markup());
  const tiles = await game.evaluate(async (element) => {
    element.setAttribute('rows', '2');
    element.columns = 2;
    (await element.getState()).tiles.reverse();
    return (await element.getState()).tiles;
  });
  expect(tiles).toEqual([1, 2, 3, 0]);
});

test('newGame() keeps the size or the suits of the game in progress', async () => {
  const fifteen = await site.openGame(FIFTEEN.markup({ board: '1 2 3/4 5 0' }));
  await fifteen.newGame();
  expect(await fifteen.getState()).toMatchObject({ rows: 2, columns: 3, shuffled: true });
  const spider = await site.openGame(SPIDER.markup({ suits: 2, deal: 1 }));
  await spider.newGame();
  const { suits, deal } = await spider.getState();
  expect([suits, deal === 1]).toEqual([2, false]);
});

test('a bad argument rejects, and does not count as help', async () => {
  const game = await site.openGame(FIFTEEN.nearWin());
  await expect(game.solve({ timeLimit: 'soon' })).rejects.toThrow('timeLimit');
  expect((await game.getState()).assisted).toBe(false);
});
