import { SCRIPT, gameOn, useBrowser } from '../support';
import { FIFTEEN, GAMES } from './games';

const site = useBrowser();

const register = ({ page }, ...args) =>
  page.evaluate((...args) => window.appletGames.registerTranslation(...args), ...args);
const labelsOf = (game) => Promise.all(['undo', 'hint'].map(game.textOf));
const scriptOf = (language) => `<script src="/dist/languages/${language}.js"></script>`;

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

test("a language's script works before or after the games'", async () => {
  const body = ['es', 'de'].map((lang) => FIFTEEN.markup({ lang })).join('');
  const page = await site.open(body + scriptOf('de'), { head: scriptOf('es') + SCRIPT });
  expect(await gameOn(page, '[lang=es]').textOf('undo')).toBe('Deshacer');
  expect(await gameOn(page, '[lang=de]').textOf('undo')).toBe('Rückgängig');
});
