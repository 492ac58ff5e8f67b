import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { linkWithSave } from '../../../site/shared/save-link';
import { BOARD, resultOf } from '../../site/check/support';
import { fill, pressButton, textAt } from '../site/support';
import { gameOn } from '../support';
import { expectAccessible, tableOn, untilText, useClassroom } from './support';

const site = useClassroom();

const checkPage = (query, options) =>
  site.visit(`check.html?${new URLSearchParams({ lang: 'en', ...query })}`, options);

async function paste(page, text) {
  await page.focus('#pasted');
  await page.keyboard.sendCharacter(text);
  await pressButton(page, '[name="add"]');
}

test('Moodle’s zip is marked on a phone, row by row, and exported in either language', async () => {
  const link = await linkWithSave('https://example.org/fifteen.html', resultOf('D U L2'));
  const inHtml = resultOf('L2').replaceAll('"', '&quot;').replaceAll(' ', '&nbsp;');
  const files = {
    'Ann Lee_1_assignsubmission_file_/work.json': resultOf('L L', { assisted: true }),
    '=Bob_2_assignsubmission_onlinetext_/onlinetext.html': `<p>Here:<br>${inHtml}</p>`,
    'Cy_3_assignsubmission_onlinetext_/onlinetext.html': `<a href="${link}">My game</a>`,
    'Di_4_assignsubmission_file_/work.json': resultOf('L R R'),
    'Ed_5_assignsubmission_file_/Fifteen.html': '<fifteen-puzzle seed="1"></fifteen-puzzle>',
  };
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  const zip = site.write('class.zip', zipSync(Object.fromEntries(entries)));

  const query = { game: 'fifteen-puzzle', board: BOARD, mark: 'shortest' };
  const page = await checkPage(query, { width: 320, scheme: 'dark' });
  await site.pick(page, 'files', zip);
  await untilText(page, '#standard', 'Shortest solution: 2 moves');
  expect(await tableOn(page, 5)).toMatchObject([
    { name: '=Bob', mark: '100', notes: 'Same moves as Ann Lee (group 1).' },
    { name: 'Ann Lee', help: 'Yes', time: '1:01', notes: 'Same moves as =Bob (group 1).' },
    { name: 'Cy', moves: '4', shortest: '2', mark: '50', notes: '' },
    { name: 'Di', notes: expect.stringContaining('Action 3, "R": No tile') },
    { name: 'Ed', notes: expect.stringContaining('the game’s page') },
  ]);
  await expectAccessible(page);

  // The same zip again adds nothing.
  await site.pick(page, 'files', zip, site.write('Flo.txt', resultOf('L')));
  await tableOn(page, 6);
  await page.click('.languages [lang="fr"]');
  const csv = await site.download(page, '[name="csv"]');
  const lines = csv.text.split('\r\n');
  expect(lines[0]).toMatch(/^\uFEFF"Nom";"Partie imposée";"Gagné";"Coups";"Minimum";"Aide";/);
  expect(lines[1]).toMatch(/^"'=Bob";"Oui";"Oui";2;2;"Non";61;100;/);
  expect(lines[4]).toMatch(/^"Di";;;;;;;;".*Action 3, «.R.».: Aucun/);
});

test('pasted results follow the exercise as it is typed, replay, and outlive a reload', async () => {
  const page = await checkPage({});
  const spider = readFileSync('test/fixtures/spider-save-v1.json', 'utf8');
  await paste(page, `<i>Ann</i>: ${resultOf('D U L L')}\nBob: ${spider}`);
  const [ann, bob] = await tableOn(page, 2);
  expect(ann).toMatchObject({ name: '<i>Ann</i>', won: 'Yes', score: '' });
  expect(ann).not.toHaveProperty('mark');
  expect(bob.score).toMatch(/^-?\d+$/);

  await page.click('summary');
  await fill(page, 'board', '1 2 3\n4 5 6\n0 7');
  await untilText(page, '#field-board-remark', 'Starting board: Row 3');
  await fill(page, 'board', '1 2 3\n4 5 6\n0 7 8');
  await untilText(page, '#standard', 'Shortest');
  expect((await tableOn(page, 2)).map(({ mark }) => mark)).toEqual(['100', '0']);

  await page.click('tbody button');
  expect(await textAt(page, 'dialog h2')).toBe('<i>Ann</i>');
  await gameOn(page).until(async (game) => (await game.getState()).status === 'won');
  expect(await gameOn(page).getState()).toMatchObject({ moveCount: 4 });
  await gameOn(page).settled();
  await expectAccessible(page);
  await page.click('[name="close"]');

  await page.click('tbody tr:last-child button');
  expect(await page.$('dialog spider-marne')).not.toBeNull();

  await page.reload();
  await untilText(page, '#standard', 'Shortest');
  expect((await tableOn(page, 2)).map(({ mark }) => mark)).toEqual(['100', '0']);
});
