import { useBrowser } from '../support';
import { FIFTEEN, GAMES } from './games';

const site = useBrowser();

const shownLines = async (game) => (await game.textOf('log')).split('\n');

async function expectEndShown(game, log) {
  const shown = await shownLines(game);
  expect(shown.length).toBeGreaterThan(100);
  expect(shown).toEqual(log.slice(-shown.length));
}

test('a call logs at most 500 lines, after one that counts the others', async () => {
  const game = await site.openGame(FIFTEEN.markup({ seed: 1, lang: 'en' }));
  const { move } = await game.hint();
  await game.clearLog();
  await game.play(`${move} ${{ U: 'D', D: 'U', L: 'R', R: 'L' }[move]} `.repeat(600));
  const log = await game.getLog();
  expect(log).toHaveLength(501);
  expect(log[0]).toBe('… 700 lines left out');
  expect([log[1], log[500]].map((line) => /#\d+/.exec(line)[0])).toEqual(['#701', '#1200']);
  await expectEndShown(game, log);
});

test('the log keeps its last 5000 lines', async () => {
  const game = await site.openGame(FIFTEEN.nearWin());
  for (let call = 0; call < 13; call++) await game.play('DU'.repeat(200));
  const log = await game.getLog();
  expect(log).toHaveLength(5000);
  expect(log[0]).toContain('#201 ');
  await expectEndShown(game, log);
});

test.each(GAMES)('$tag logs while its log is hidden, and clearLog() empties it', async (kind) => {
  const game = await site.openGame(kind.nearWin({ 'without-log': '' }));
  await game.play(kind.moves.join(' '));
  await game.set({ 'without-log': null });
  expect((await shownLines(game)).at(-1)).toBe('Vous avez gagné(e)!');
  await game.clearLog();
  expect([await game.getLog(), await game.textOf('log')]).toEqual([[], '']);
});
