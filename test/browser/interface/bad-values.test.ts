import { useBrowser } from '../support';
import { FIFTEEN, GAMES, SPIDER, positionOf } from './games';

const site = useBrowser();

/** An attribute, a bad value, and what its message must go on to say. */
const BAD_VALUES = {
  [FIFTEEN.tag]: [
    ['rows', '33', '2 to 32'],
    ['columns', '4px', '2 to 32'],
    ['seed', '3.7', '0 to 2147483647'],
    ['shuffle-moves', '0', '1 to 100000'],
    ['shuffled', 'yes', 'true, shuffled or false'],
    ['board', '1 2 2/4 5 0', 'ile 2'],
    ['width', 'auto', 'CSS length'],
  ],
  [SPIDER.tag]: [
    ['suits', '3', '1, 2 or 4'],
    ['deal', '2147483648', '1 to 2147483647'],
    ['layout', 'AS / 2S', '/'],
    ['card-images', 'card.png', '{rank}'],
    ['without-log', '1', 'true, without-log or false'],
    ['height', '-20', 'CSS length'],
  ],
};

/** The last error, which must also be in the element and in the log. */
async function lastError(game) {
  const shown = await game.textOf('message');
  const { message } = (await game.events('game-error')).at(-1);
  expect(shown).toContain(message);
  expect(await game.getLog()).toContain(message);
  return message;
}

test.each(GAMES)('$tag names each bad value, once, and keeps its game', async (kind) => {
  const game = await site.openGame(kind.nearWin({ lang: 'en' }));
  await game.play(kind.moves[0]);
  const before = await positionOf(game);
  for (const [name, value, allowed] of BAD_VALUES[kind.tag]) {
    await game.set({ [name]: value });
    const [start, reason] = (await lastError(game)).split(' is not allowed. ');
    expect(start).toBe(`Attribute ${name}: "${value}"`);
    expect(reason).toContain(allowed);
  }
  expect(await game.events('game-error')).toHaveLength(BAD_VALUES[kind.tag].length);
  expect(await positionOf(game)).toEqual(before);
});

test('at the start the default stands in, and the good values hold', async () => {
  const game = await site.openGame(FIFTEEN.markup({ columns: 3 }, '<param name=ROWS value=1>'));
  expect(await lastError(game)).toMatch(/^Attribut rows.*«\s1\s».*de 2 à 32/);
  expect(await game.getState()).toMatchObject({ rows: 4, columns: 3 });
});

test('putting the value right takes the message away, and still keeps the game', async () => {
  const game = await site.openGame(SPIDER.markup({ suits: 1 }));
  await game.play('deal');
  await game.set({ suits: 'one' });
  const message = await lastError(game);
  await game.set({ suits: '1' });
  expect(await game.textOf('message')).not.toContain(message);
  expect((await game.getState()).dealsLeft).toBe(4);
});

test('a good value that comes with a bad one waits for it', async () => {
  const game = await site.openGame(FIFTEEN.markup());
  await game.play('D');
  await game.set({ rows: '3', columns: 'five' });
  expect(await game.getState()).toMatchObject({ rows: 4, moveCount: 1 });
  await game.set({ columns: '5' });
  expect(await game.getState()).toMatchObject({ rows: 3, columns: 5, moveCount: 0 });
});

test('an unsolvable board loads, and says so', async () => {
  const game = await site.openGame(FIFTEEN.markup({ board: '2 1/3 0', lang: 'en' }));
  expect(await game.getState()).toMatchObject({ tiles: [2, 1, 3, 0], solvable: false });
  expect(await game.textOf('message')).toMatch(/solv/i);
  expect(await game.events('game-error')).toEqual([]);
});
