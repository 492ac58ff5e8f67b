import { useBrowser } from '../support';
import { FIFTEEN, GAMES, winByMouse } from './games';

const site = useBrowser();

/** The events so far but for log lines, each with its moves and its state's move count. */
function story({ page }) {
  return page.evaluate(() =>
    window.heard
      .filter(({ type }) => type !== 'game-log')
      .map(({ type, detail }) => [type, detail.moves, detail.state.moveCount].join(' ')),
  );
}

describe.each(GAMES)('$tag', (kind) => {
  const [first, second] = kind.moves;

  test('a game by mouse gives a start, a move for each action, then the win', async () => {
    const game = await site.openGame(kind.nearWin());
    await winByMouse(game, kind);
    expect(await story(game)).toEqual([
      'game-start  0',
      `game-move ${first} 1`,
      `game-move ${second} 2`,
      'game-win  2',
    ]);
    expect(await game.events('game-win')).toEqual([{ state: await game.getState() }]);
    expect((await game.events('game-log')).map(({ line }) => line)).toEqual(await game.getLog());
  });

  test('a play() is one move, and loading a won game is no win', async () => {
    const game = await site.openGame(kind.nearWin());
    await game.play(`${first.toLowerCase()},\r\n${second}`);
    await game.load(await game.save());
    await game.restart();
    expect(await story(game)).toEqual([
      'game-start  0',
      `game-move ${first} ${second} 2`,
      'game-win  2',
      'game-start  2',
      'game-start  0',
    ]);
  });

  test('all five bubble out of a shadow root, and cannot be cancelled', async () => {
    const page = await site.open('<div></div>');
    const heard = await page.$eval(
      'div',
      async (host, markup, moves) => {
        const heard = {};
        for (const name of ['start', 'move', 'win', 'log', 'error']) {
          document.addEventListener(`game-${name}`, (event) => (heard[name] = event.cancelable));
        }
        host.attachShadow({ mode: 'open' }).innerHTML = markup;
        await host.shadowRoot.firstChild.play(moves);
        return heard;
      },
      kind.nearWin({ width: 'bad' }),
      kind.moves.join(' '),
    );
    expect(heard).toEqual({ start: false, move: false, win: false, log: false, error: false });
  });
});

test('undo and redo are moves, and a redo can win', async () => {
  const game = await site.openGame(FIFTEEN.nearWin());
  await game.play('L2');
  await game.undo();
  await game.redo();
  expect((await story(game)).slice(3)).toEqual([
    'game-move undo 0',
    'game-move redo 2',
    'game-win  2',
  ]);
});

test('a listener added just after the element goes in hears the first start', async () => {
  const page = await site.open('');
  const rows = await page.evaluate(() => {
    const element = document.body.appendChild(document.createElement('fifteen-puzzle'));
    element.rows = 3;
    return new Promise((resolve) =>
      element.addEventListener('game-start', ({ detail }) => resolve(detail.state.rows)),
    );
  });
  expect(rows).toBe(3);
});
