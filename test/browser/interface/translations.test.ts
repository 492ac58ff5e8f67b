import { useBrowser } from '../support';
import { FIFTEEN, GAMES } from './games';

const site = useBrowser();

const register = ({ page }, ...args) =>
  page.evaluate((...args) => window.appletGames.registerTranslation(...args), ...args);
const labelsOf = (game) => Promise.all(['undo', 'hint'].map(game.textOf));

test.each(GAMES)(
  '$tag follows a language registered later, with English in its gaps',
  async (kind) => {
    const game = await site.openGame(kind.nearWin({ lang: 'it-CH' }));
    await game.play(kind.moves[0]);
    expect(await labelsOf(game)).toEqual(['Undo', 'Hint']);
    await register(game, 'it', { shell: { undo: 'Annulla' } });
    expect(await labelsOf(game)).toEqual(['Annulla', 'Hint']);
    expect((await game.getState()).moveCount).toBe(1);
  },
);

test('one label of a built-in language can be reworded, as text', async () => {
  const game = await site.openGame(FIFTEEN.markup());
  await register(game, 'fr', { shell: { undo: '<b>Retour</b>' } });
  expect(await labelsOf(game)).toEqual(['<b>Retour</b>', 'Indice']);
  await expect(register(game, 'fr', 'Retour')).rejects.toThrow('object of sections');
});
