import { useBrowser } from '../support';
import { ONE_MOVE_LEFT, ONLY_BURY, STUCK, click, layout, marked, run } from './table';

const site = useBrowser();
const spider = (attributes) =>
  site.openGame(`<spider-marne lang="en" ${attributes}></spider-marne>`);

test('Hint shows the move and says why', async () => {
  const game = await spider(`layout="${ONE_MOVE_LEFT}"`);
  await game.press('hint');
  await game.untilMessage('A♠ from pile 2 to pile 1: completes a run.');
  expect([await marked(game, 'hinted'), await marked(game, 'target')]).toEqual([['AS'], ['2S']]);
  expect(await game.hint()).toEqual({ move: '2-1x1', reason: 'completes-run', distance: null });
});

test('a hint spends the special rule when nothing else helps, and admits when nothing does', async () => {
  const game = await spider(`layout="${ONLY_BURY}"`);
  expect(await game.hint()).toMatchObject({ move: 'bury-1', reason: 'bury' });
  await game.set({ layout: STUCK });
  expect(await game.hint()).toBeNull();
  expect(await game.textOf('message')).toBe('No useful move is left.');
});

test('a hint splits a run when that is the only way to deal', async () => {
  const kings = Array(3).fill('KS');
  const rest = [`| ${run('Q', '2')} AS`, `| ${run('Q', '2')} AS`];
  const game = await spider(
    `layout="${layout([...kings, ...rest, '| QS JS'], run('T', 'A'), 'S S S S S')}"`,
  );
  expect((await game.getState()).status).toBe('playing');
  for (let hint; (hint = await game.hint());) await game.play(hint.move);
  expect((await game.getState()).dealsLeft).toBe(0);
});

test('"Can this still be won?" says that it looks at all the cards, and shows the win', async () => {
  const game = await spider('suits="1" deal="77"');
  await game.press('solve');
  await game.untilMessage('Looking at all the cards: yes');
  await game.press('show-me');
  await game.untilMessage('Solution');
  await game.page.select('spider-marne >>> select', '64');
  await game.untilMessage('You won!');
  expect(await game.getState()).toMatchObject({ status: 'won', assisted: true });
});

test('a lost game is called lost only by proof', async () => {
  const game = await spider(`layout="${STUCK}"`);
  await game.press('solve');
  await game.untilMessage('proved lost');
  await game.set({ layout: null, deal: '1' });
  expect(await game.solve({ timeLimit: 0 })).toEqual({
    outcome: 'unknown',
    moves: '',
    optimal: false,
    bonus: false,
  });
});

test('solve({ bonus: true }) finds a win that keeps the suits together', async () => {
  const piles = [`| ${run('K', '2', 'H')}`, 'AH', `| ${run('K', '3')}`, '| AS 2S'];
  const game = await spider(`layout="${layout(piles, '', 'H D D C C S')}"`);
  const lost = await game.solve({ bonus: true });
  expect(lost).toMatchObject({ outcome: 'solved', bonus: false });

  const twoHearts = [...piles, `| ${run('K', '2', 'H')}`, 'AH'];
  await game.set({ layout: layout(twoHearts, '', 'D D C C S') });
  const { moves, bonus } = await game.solve({ bonus: true });
  await game.play(moves);
  expect(bonus).toBe(true);
  expect((await game.getState()).completed.join('')).toBe('DDCCSSHH');
});

test('a finished game can be watched again, which changes nothing', async () => {
  const game = await spider(`layout="${ONE_MOVE_LEFT}"`);
  await game.play('2-3 3-4 4-5 5-6 6-7 7-1');
  const state = await game.getState();
  await game.press('replay');
  await game.until(({ shadowRoot }) => shadowRoot.querySelector('[part=pile]:not(.empty)'));
  await game.untilMessage('You won!');
  expect(await game.getState()).toEqual(state);
  expect(await game.events('game-win')).toHaveLength(1);
});

describe('a winnable deal', () => {
  test('comes from the dialog', async () => {
    const game = await spider('suits="1" deal="1"');
    await game.press('new-game');
    await click(
      game,
      (await game.all('label')).find(({ text }) => text.startsWith('Winnable')).centre,
    );
    await game.press('confirm');
    await game.until(async (element) => (await element.getState()).deal !== 1);
    expect(await game.getState()).toMatchObject({ suits: 1, assisted: false });
    expect((await game.solve({ timeLimit: 60_000 })).outcome).toBe('solved');
  });

  test('is given up when another game starts', async () => {
    const game = await spider('deal="1"');
    const error = await game.evaluate((element) => {
      const search = element.newGame({ winnable: true }).catch(({ name }) => name);
      return element.restart().then(() => search);
    });
    expect([error, (await game.getState()).deal]).toEqual(['AbortError', 1]);
  });
});
