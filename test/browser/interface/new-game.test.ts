import { useBrowser } from '../support';
import { FIFTEEN, GAMES, SPIDER, positionOf } from './games';

const site = useBrowser();

/** The code and the message with which a call rejects. */
const failureOf = (game, method, argument) =>
  game.evaluate(
    (element, method, argument) =>
      element[method](argument).then(
        () => 'no failure',
        ({ code, message }) => ({ code, message }),
      ),
    method,
    argument,
  );

const BAD_OPTIONS = {
  [FIFTEEN.tag]: [
    [{ rows: 33 }, 'out-of-range', /rows.*33.*2 to 32/],
    [{ rows: 3, columns: 2.5 }, 'out-of-range', /columns.*2\.5/],
    [{ columns: 'five' }, 'out-of-range', /columns.*five/],
  ],
  [SPIDER.tag]: [
    [{ suits: 3 }, 'not-a-choice', /suits.*1, 2 or 4/],
    [{ suits: 1, deal: 0 }, 'out-of-range', /deal.*1 to 2147483647/],
    [{ deal: 1, winnable: true }, 'clashing-options', /deal.*winnable/],
  ],
};

test('newGame() takes a size, and keeps the side that is left out', async () => {
  const game = await site.openGame(FIFTEEN.markup());
  await game.newGame({ rows: 3, columns: 5 });
  expect(await game.getState()).toMatchObject({ rows: 3, columns: 5, shuffled: true });
  await game.newGame({ rows: 2 });
  expect(await game.getState()).toMatchObject({ rows: 2, columns: 5, solvable: true });
});

test('newGame() takes suits and a deal, and gives what the attributes would', async () => {
  const game = await site.openGame(SPIDER.markup({ suits: 2, deal: 9 }));
  const chosen = await positionOf(game);
  await game.newGame({ suits: 1 });
  await game.newGame({ deal: 9 });
  expect(await game.getState()).toMatchObject({ suits: 1, deal: 9 });
  await game.newGame({ suits: 2, deal: 9 });
  expect(await positionOf(game)).toEqual(chosen);
});

test.each([
  [FIFTEEN.tag, FIFTEEN, { rows: 2, columns: 6 }],
  [SPIDER.tag, SPIDER, { suits: 1, deal: 12 }],
])('%s resumes such a game, though its attributes did not choose it', async (_, kind, options) => {
  const game = await site.openGame(kind.markup({ 'storage-key': 'key' }));
  await game.newGame(options);
  const before = await positionOf(game);
  await game.page.reload();
  expect(await positionOf(game)).toEqual({ ...before, ...options });
});

test.each(GAMES)('$tag rejects with a code and the cause, and changes nothing', async (kind) => {
  const game = await site.openGame(kind.nearWin({ lang: 'en' }));
  await game.play(kind.moves[0]);
  const before = await positionOf(game);
  for (const [options, code, cause] of BAD_OPTIONS[kind.tag]) {
    const message = expect.stringMatching(cause);
    expect(await failureOf(game, 'newGame', options)).toEqual({ code, message });
  }
  expect(await failureOf(game, 'play', 7)).toMatchObject({ code: 'not-text' });
  expect(await failureOf(game, 'load', '{')).toMatchObject({ code: 'cut-json' });
  expect(await positionOf(game)).toEqual(before);
  expect(await game.events('game-start')).toHaveLength(1);
});

test('an error has the same code in every language', async () => {
  const game = await site.openGame(FIFTEEN.markup({ rows: 1, lang: 'fr' }));
  await game.set({ columns: 1, lang: 'en' });
  await game.settled();
  expect(await game.events('game-error')).toEqual([
    { code: 'bad-attribute', message: expect.stringContaining('de 2 à 32') },
    { code: 'bad-attribute', message: expect.stringContaining('2 to 32') },
  ]);
});
