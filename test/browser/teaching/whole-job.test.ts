import { statSync } from 'node:fs';
import { solve } from '../../../src/fifteen';
import { fill } from '../site/support';
import { clickMoves, expectAccessible, tableOn, untilText, useClassroom } from './support';

const site = useClassroom();

/** A JPEG of a camera's size: colours and grain. */
async function takePhoto(page) {
  const dataUrl = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 2000 });
    const image = new ImageData(canvas.width, canvas.height);
    for (let index = 0, grain = 1; index < image.data.length; index++) {
      grain = (Math.imul(grain, 1664525) + 1013904223) >>> 0;
      const colour = [(index / 60) % 200, index / 120_000, 90, 255][index % 4];
      image.data[index] = colour + (grain >>> 26);
    }
    canvas.getContext('2d').putImageData(image, 0, 0);
    return canvas.toDataURL('image/jpeg', 0.96);
  });
  return site.write('photo.jpg', Buffer.from(dataUrl.split(',')[1], 'base64'));
}

/** Worked out away from the game, which therefore sees no help. */
const solutionOf = async (game) => (await solve(await game.getState())).moves;

/** Opens the file as on the student's own computer, plays, and downloads the result. */
async function handIn(file, name, play) {
  const game = await site.playOffline(file);
  await play(game);
  await game.page.type('[name="name"]', name);
  const result = await site.download(game.page, '[name="download"]');
  expect(await game.events('game-error')).toEqual([]);
  // A game left in the page would store itself again as it closes, for the next student to find.
  await game.evaluate((element) => element.remove());
  await game.page.evaluate(() => localStorage.clear());
  await game.page.close();
  return result.path;
}

test('a teacher sets a picture puzzle, three students hand in, and the table is right', async () => {
  const builder = await site.builder();
  const photo = await takePhoto(builder);
  expect(statSync(photo).size).toBeGreaterThan(4_000_000);
  const form = { rows: '3', columns: '3', seed: '7', 'shuffle-moves': '6', title: 'Week 3' };
  for (const [name, text] of Object.entries(form)) await fill(builder, name, text);
  await builder.type('[name="locked"]', ' ');
  await site.pick(builder, 'pick-picture', photo);
  const exercise = await site.download(builder, '[name="page"]');
  expect(exercise.name).toBe('Week 3.html');
  expect(statSync(exercise.path).size).toBeLessThan(1_000_000);

  await fill(builder, 'shuffle-moves', '2');
  const easier = await site.download(builder, '[name="page"]');

  let solution;
  const results = [
    await handIn(exercise, 'Ann Lee', async (game) => {
      expect(await game.evaluate(({ image }) => image)).toMatch(/^data:image\/jpeg/);
      expect(await game.evaluate((element) => element.hasAttribute('locked'))).toBe(true);
      await expectAccessible(game.page);
      solution = await solutionOf(game);
      await clickMoves(game, solution);
      await untilText(game.page, 'header [role="status"]', 'You won');
    }),
    await handIn(exercise, 'Bob', (game) => clickMoves(game, solution[0])),
    await handIn(easier, 'Chloé', async (game) => clickMoves(game, await solutionOf(game))),
  ];

  const page = await site.visit('check.html?lang=en');
  await site.pick(page, 'exercise', exercise.path);
  await site.pick(page, 'files', ...results);
  await untilText(page, '#standard', 'Shortest solution: 6 moves');
  expect(await tableOn(page, 3)).toMatchObject([
    {
      name: 'Ann Lee',
      assigned: 'Yes',
      won: 'Yes',
      moves: '6',
      shortest: '6',
      help: 'No',
      mark: '100',
    },
    { name: 'Bob', assigned: 'Yes', won: 'No', moves: '1', shortest: '6', help: 'No', mark: '0' },
    { name: 'Chloé', assigned: 'No', won: 'Yes', moves: '2', shortest: '', help: 'No', mark: '0' },
  ]);
});
