import { useBrowser } from '../support';
import { chord, focusIn } from '../support/gestures';
import { ONE_MOVE_LEFT, ONLY_BURY, OPEN_TABLE, STUCK } from './table';
import { click, gripOf, layout, marked, pileOf, run } from './table';

const site = useBrowser();
const spider = (attributes) =>
  site.openGame(`<spider-marne lang="en" ${attributes}></spider-marne>`);
const offersIn = async (game, part) =>
  (await game.all(`[part=${part}] .offers button`)).map(({ text }) => text);

describe('the special rule', () => {
  test('explains itself, shows which cards qualify, and then shows that it is spent', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    await game.press('bury');
    expect(await game.textOf('message')).toContain('Once a game');
    expect(await marked(game, 'target')).toEqual(['4S', '6S', '9H', 'TH', 'TS']);

    await click(game, await gripOf(game, 2));
    expect(await pileOf(game, 2)).toBe('QS');
    expect(await game.all('[part~=bury][aria-disabled]')).toHaveLength(1);
    await game.press('bury');
    expect(await game.textOf('message')).toContain('already been used');

    await game.press('undo');
    expect(await game.all('[part~=bury][aria-disabled]')).toEqual([]);
  });

  test('is reached from the card when there is no toolbar', async () => {
    const game = await spider(`without-controls layout="${OPEN_TABLE}"`);
    await click(game, await gripOf(game, 2));
    await game.press('bury');
    expect((await game.getState()).buryUsed).toBe(true);
  });
});

test('undo after a deal is refused, with the reason', async () => {
  const game = await spider('deal="1"');
  await game.play('deal');
  await game.press('undo');
  expect((await game.getLog()).at(-1)).toBe(
    'Refused – A deal or a completed run cannot be undone.',
  );
});

describe('the new-game dialog', () => {
  test('takes the suits and a deal number, and names a bad number', async () => {
    const game = await spider('deal="1"');
    const { page } = game;
    await game.press('new-game');
    await click(game, (await game.all('label')).find(({ text }) => text === '2 suits').centre);
    await page.type('spider-marne >>> input[type=text]', '12x');
    await page.keyboard.press('Enter');
    expect(await game.textOf('panel')).toContain('whole number from 1 to 2147483647');

    await page.keyboard.press('Backspace');
    await page.keyboard.press('Enter');
    expect(await game.getState()).toMatchObject({ suits: 2, deal: 12 });
    expect(await game.textOf('message')).toBe('Deal 12 · 2 suits · Bonus still possible');
    expect(await focusIn(game)).toBe('button new-game');
  });

  test('warns of a game in progress, which Escape keeps', async () => {
    const game = await spider('deal="1" width="300" height="300"');
    await game.play('deal');
    await game.press('new-game');
    const [warning] = await game.all('.warning');
    expect(warning.text).toContain('will be given up');
    expect(warning.y + warning.height).toBeLessThan((await game.part('confirm')).y);
    await game.page.keyboard.press('Escape');
    expect(await game.part('panel')).toBeUndefined();
    expect(await game.getState()).toMatchObject({ deal: 1, dealsLeft: 4 });
  });
});

test('restarting a game in progress asks first', async () => {
  const game = await spider('deal="1"');
  await game.play('deal');
  await game.press('restart');
  expect((await game.getState()).dealsLeft).toBe(4);
  await game.press('confirm');
  expect(await game.getState()).toMatchObject({ deal: 1, dealsLeft: 5 });
});

test('the player sees the score, the deals left, the runs in order and a lost bonus', async () => {
  const piles = [`| ${run('K', '2', 'H')}`, 'AH', run('K', 'A'), run('K', 'A', 'H')];
  const game = await spider(`layout="${layout(piles, '', 'S S S H H')}"`);
  expect(await game.textOf('message')).toBe('2 suits · Bonus lost');
  await game.play('2-1');
  expect(await game.textOf('status')).toMatch(/^Score 599 Stock 0 Moves 1 Time/);
  const shelf = await game.evaluate(
    ({ shadowRoot }) => shadowRoot.querySelector('[role=img]').ariaLabel,
  );
  expect(shelf).toBe('Completed runs: spades, spades, spades, hearts, hearts, hearts');
});

test('a win shows how the score adds up', async () => {
  const game = await spider(`layout="${ONE_MOVE_LEFT}"`);
  await game.play('2-1');
  expect((await game.all('[part=panel] td')).map(({ text }) => text)).toEqual([
    '8 × 100 = 800',
    '+200',
    '−1',
    '999',
  ]);
  expect(await offersIn(game, 'panel')).toEqual(['Replay', 'New game']);
});

test('being stuck gets a panel with the next steps', async () => {
  const game = await spider(`layout="${STUCK}"`);
  expect((await game.getState()).status).toBe('stuck');
  expect(await game.textOf('panel')).toContain('No move is left.');
  expect(await offersIn(game, 'panel')).toEqual(['Restart', 'New game']);
});

test('a dead end is announced with hints off, offers the special rule, and blocks nothing', async () => {
  const game = await spider(`without-hints layout="${ONLY_BURY}"`);
  expect(await game.textOf('message')).toContain('No series of moves can turn up a card');
  expect(await offersIn(game, 'message')).toEqual(['Special rule', 'Restart', 'New game']);
  await game.press('bury');
  await click(game, await gripOf(game, 1));
  expect(await pileOf(game, 1)).toBe('JS');
});

test('the notice of a dead end can be closed', async () => {
  const game = await spider(`layout="${ONLY_BURY}"`);
  await game.press('close');
  expect(await game.textOf('message')).toBe('');
});

test('Shift+Enter sends a run to the best place, and Escape puts one back', async () => {
  const game = await spider(`layout="${OPEN_TABLE}"`);
  await game.page.focus('spider-marne >>> [part=pile]');
  await game.page.keyboard.press('Space');
  expect(await marked(game, 'lifted')).toHaveLength(3);
  await game.page.keyboard.press('Escape');
  expect(await marked(game, 'lifted')).toEqual([]);
  await chord(game.page, 'Shift', 'Enter');
  expect(await pileOf(game, 3)).toBe('TS 9S 8S 7S');
});

describe('the cards', () => {
  const inkCount = (game) =>
    game.evaluate(
      ({ shadowRoot }) =>
        new Set(
          [...shadowRoot.querySelectorAll('[data-card]')].map(
            (card) => getComputedStyle(card).color,
          ),
        ).size,
    );

  test('that cannot move with the top run are dimmed', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    expect(await game.all('.blocked')).toEqual(
      await game.all('[data-card="5S"], [data-card="KH"].blocked'),
    );
    expect(await game.all('.blocked')).toHaveLength(2);
  });

  test('have two inks, or four with four-colors', async () => {
    const game = await spider(`layout="${ONE_MOVE_LEFT}"`);
    expect(await inkCount(game)).toBe(2);
    await game.set({ 'four-colors': '' });
    await game.settled();
    expect(await inkCount(game)).toBe(4);
  });

  test('take the embedder’s faces where they load, and ours where they fail', async () => {
    site.server.add(
      '/faces/8H.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" width="5" height="7"/>',
    );
    const game = await spider('deal="1" card-images="/faces/{rank}{suit}.svg"');
    await game.until(({ shadowRoot }) => shadowRoot.querySelector('[data-card="8H"] img'));
    await game.until(() => window.heard.some(({ type }) => type === 'game-error'));
    expect(await game.all('[data-card] svg')).toHaveLength(9);
    expect(await game.events('game-error')).toHaveLength(1);
  });
});
