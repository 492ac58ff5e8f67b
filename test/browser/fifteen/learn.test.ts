import { useBrowser } from '../support';
import { spokenBy } from '../support/gestures';
import { ONE_MOVE_LEFT, textsOf } from './board';

const site = useBrowser();
const fifteen = (attributes) =>
  site.openGame(`<fifteen-puzzle lang="en" ${attributes}></fifteen-puzzle>`);

describe('the coach', () => {
  test('marks a step, follows a player who strays, and shows the step when asked', async () => {
    const game = await fifteen('board="1 5 6/4 0 3/7 2 8"');
    await game.press('coach');
    expect(await game.textOf('message')).toContain('A row’s last two tiles go in together');
    expect(await textsOf(game, '[data-name]')).toEqual(['2', '3']);
    expect(await textsOf(game, '.done')).toEqual(['1']);
    expect((await game.getState()).assisted).toBe(true);

    await game.play('R');
    await game.play('D');
    expect(await game.textOf('message')).toContain('Bring 1 to its place');
    expect(await spokenBy(game)).toMatch(/^1 down;.*Bring 1 to its place/);
    const [target] = await game.all('.target');
    const board = await game.part('board');
    expect(Math.max(target.x - board.x, target.y - board.y)).toBeLessThan(board.width / 10);

    await game.press('watch');
    await game.untilMessage('last two tiles');
    await game.press('cancel');
    expect(await game.all('.target, .done, [data-name]')).toEqual([]);
  });

  test('leaves the keys with the board, when it starts and after it has shown a step', async () => {
    const game = await fifteen('board="0 1 3/4 2 6/7 5 8"');
    const { keyboard } = game.page;
    await game.press('coach');
    await game.settled();
    await keyboard.press('ArrowLeft');
    expect(await game.textOf('message')).toContain('Bring 2');
    await game.page.focus('fifteen-puzzle >>> [part~=watch]');
    await keyboard.press('Enter');
    await game.until(async (element) => (await element.getState()).moveCount === 2);
    await game.settled();
    for (const key of ['ArrowUp', 'ArrowLeft']) await keyboard.press(key);
    expect((await game.getState()).status).toBe('won');
  });

  test('coach() leads to the goal, a step at a time, and then has nothing to say', async () => {
    const game = await fifteen('rows="4" columns="5" seed="3"');
    for (let step; (step = await game.coach());) {
      await game.play(step.moves);
      const { tiles } = await game.getState();
      expect(step.tiles.map((tile) => tiles[tile - 1])).toEqual(step.tiles);
      expect(step.text).toMatch(/\.$/);
    }
    expect(await game.textOf('message')).toMatch(/^You won!.*with help/);

    await game.set({ rows: null, columns: null, board: '2 1/3 0' });
    expect(await game.coach()).toBeNull();
  });
});

describe('a review', () => {
  const WITH_DETOURS = 'D U R D U L L';

  test('of a win compares it with the shortest, and goes from detour to detour', async () => {
    const game = await fifteen(`board="${ONE_MOVE_LEFT}"`);
    await game.play(WITH_DETOURS);
    const before = await game.getState();
    await game.press('review');
    await game.untilMessage('You played 7 moves. The shortest solution takes 1.');
    expect(await game.all('.distances rect')).toHaveLength(2);
    const textForm = await game.evaluate(
      ({ shadowRoot }) => shadowRoot.querySelector('.distances').ariaLabel,
    );
    expect(textForm).toBe(
      'You played 7 moves. The shortest solution takes 1. ' +
        'Move 3 began a detour that cost 4 moves. Move 1 began a detour that cost 2 moves.',
    );
    await game.press('detour');
    expect(await game.textOf('message')).toContain(
      'Move 3 began a detour that cost 4 moves. Better: Slide 8 left.',
    );
    expect(await textsOf(game, '[data-hint=L]')).toEqual(['8']);
    await game.press('detour');
    expect(await game.textOf('message')).toContain('Move 1 began a detour that cost 2 moves.');
    expect(await game.getState()).toEqual(before);
  });

  test('review() gives a distance for each tile slid, and is help before the win', async () => {
    const game = await fifteen(`board="${ONE_MOVE_LEFT}"`);
    await game.play('D2');
    expect(await game.review()).toEqual({ distances: [1, 2, 3] });
    expect((await game.getState()).assisted).toBe(true);
    expect(
      await game.evaluate((element) => element.review({ signal: AbortSignal.abort() })),
    ).toEqual({ distances: [null, null, null] });
    await expect(game.review({ timeLimit: -1 })).rejects.toThrow('timeLimit');
  });

  test('of a board too large for proofs says so', async () => {
    const game = await fifteen('rows="7" columns="7" seed="1"');
    await game.play((await game.coach()).moves);
    await game.press('review');
    await game.untilMessage('not proved shortest. The board is too hard to prove every distance.');
    await game.press('step-back');
    expect(await game.textOf('message')).toContain('too hard to prove every distance');
  });
});
