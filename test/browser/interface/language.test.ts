import { gameOn, useBrowser } from '../support';
import { FIFTEEN, GAMES } from './games';

const site = useBrowser();

const UNDO = { fr: 'Annuler', en: 'Undo' };

function untilUndoReads(page, element, text) {
  const reads = (element, text) =>
    element.shadowRoot.querySelector('[part~=undo]')?.textContent === text;
  return page.waitForFunction(reads, {}, element, text);
}

test('the nearest lang decides: French for fr or none, else English', async () => {
  const cases = [
    ['fr', FIFTEEN.markup()],
    ['en', FIFTEEN.markup({ lang: 'de' })],
    ['en', `<div lang="en-GB">${FIFTEEN.markup()}</div>`],
    ['fr', `<div lang="en"><div lang="FR-ca">${FIFTEEN.markup()}</div></div>`],
    ['fr', `<div lang="en">${FIFTEEN.markup({ lang: '' })}</div>`],
    ['en', `<div lang="fr">${FIFTEEN.markup({}, '<param name="LANG" value="en">')}</div>`],
  ];
  const page = await site.open(
    cases.map(([, markup], n) => `<div id="n${n}">${markup}</div>`).join(''),
  );
  const texts = [];
  for (const n of cases.keys())
    texts.push(await gameOn(page, `#n${n} ${FIFTEEN.tag}`).textOf('undo'));
  expect(texts).toEqual(cases.map(([language]) => UNDO[language]));
});

test.each(GAMES)('$tag follows a change above it, past log lines included', async (kind) => {
  const game = await site.openGame(kind.nearWin(), { lang: 'fr' });
  await game.play(kind.moves.join(' '));
  expect(await game.getLog()).toContain('Vous avez gagné(e)!');
  await game.page.evaluate(() => (document.documentElement.lang = 'en'));
  await untilUndoReads(game.page, await game.page.$(kind.tag), UNDO.en);
  expect(await game.textOf('log')).toContain('You won!');
  expect(await game.events('game-start')).toHaveLength(1);
});

test('lang reaches through a shadow root, and is read again after a move', async () => {
  const page = await site.open('<div id="host" lang="en"></div><div id="french" lang="fr"></div>');
  const element = await page
    .$('#host')
    .then((host) =>
      host.evaluateHandle((host) =>
        host.attachShadow({ mode: 'open' }).appendChild(document.createElement('fifteen-puzzle')),
      ),
    );
  await untilUndoReads(page, element, UNDO.en);
  await element.evaluate((element) => document.querySelector('#french').append(element));
  await untilUndoReads(page, element, UNDO.fr);
  await expect(element.evaluate((element) => element.play('?'))).rejects.toThrow('«');
});
