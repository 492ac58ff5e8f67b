import { buildToy } from '../toy/build';
import { gameOn, useBrowser } from './support';

const site = useBrowser();

beforeAll(() => void site.server.add('/toy.js', buildToy()));

async function ladder(attributes) {
  const head = '<script src="/toy.js"></script>';
  const page = await site.open(`<toy-ladder ${attributes}></toy-ladder>`, { head, lang: 'en' });
  return gameOn(page, 'toy-ladder');
}

test('a third game gets clicks, keys, undo, refusals and the log from the shell', async () => {
  const game = await ladder('');
  await game.press('up');
  expect(await game.textOf('rung')).toBe('Rung 1');
  await game.press('undo');
  expect(await game.textOf('rung')).toBe('Rung 0');
  await game.page.keyboard.press('ArrowDown');
  expect(await game.textOf('message')).toContain('That is below the ground.');
  expect(await game.getLog()).toEqual(['Rung 0', 'Rung 1', 'Rung 0']);
  expect(await game.events('game-move')).toMatchObject([{ moves: 'up' }, { moves: 'undo' }]);
});

test('it gets attributes, hints, solutions and the win', async () => {
  const game = await ladder('rung="8"');
  await game.press('hint');
  await game.untilMessage('Climb');
  expect(await game.all('[data-hinted]')).toHaveLength(1);
  await game.play((await game.solve()).moves);
  expect(await game.events('game-win')).toMatchObject([{ state: { rung: 10, assisted: true } }]);
  await game.set({ rung: '11' });
  await game.settled();
  expect(await game.events('game-error')).toMatchObject([
    { code: expect.any(String), message: expect.stringContaining('0 to 9') },
  ]);
});

test('it gets storage and languages', async () => {
  const game = await ladder('storage-key="toy"');
  await game.play('leap up');
  await game.page.reload();
  expect(await game.textOf('rung')).toBe('Rung 4');
  await game.set({ lang: 'fr' });
  expect([await game.textOf('rung'), await game.textOf('undo')]).toEqual(['Barreau 4', 'Annuler']);
});
