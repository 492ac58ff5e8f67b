import { useBrowser } from '../support';
import { FIFTEEN, GAMES, SPIDER, freezeTime, passTime, positionOf } from './games';

const site = useBrowser();

describe.each(GAMES)('$tag', (kind) => {
  test('a save carries the game, its redo part, its clock and its help', async () => {
    const game = await site.openGame(kind.nearWin());
    await freezeTime(game.page);
    await game.play(kind.moves[0]);
    await passTime(game.page, 4321);
    await game.hint();
    await game.undo();
    const [state, text] = [await game.getState(), await game.save()];
    expect(state).toMatchObject({ canRedo: true, elapsed: 4321, assisted: true });

    const other = await site.openGame(kind.markup());
    const reordered = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
    await other.load(`\ufeff${JSON.stringify(reordered, null, '\t').replaceAll('\n', '\r\n')}\n`);
    expect([await other.getState(), await other.save()]).toEqual([
      { ...state, assigned: false },
      text,
    ]);
    await other.redo();
    await other.play(kind.moves[1]);
    expect((await other.getState()).status).toBe('won');
  });

  test('a bad text rejects with the cause, and changes nothing', async () => {
    const game = await site.openGame(kind.nearWin({ lang: 'en' }));
    await game.play(kind.moves[0]);
    const [before, text] = [await positionOf(game), await game.save()];
    const changed = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
    const otherTag = GAMES.find((other) => other !== kind).tag;
    const refusals = [
      [text.slice(0, -5), 'JSON'],
      [changed({ game: otherTag }), otherTag],
      [changed({ version: 99 }), 'version 99'],
      [changed({ redo: `${kind.moves[1]} ${kind.moves[1]}` }), 'Action 2'],
      [text + ' '.repeat(3_000_000), '2 MB'],
      [null, 'text'],
    ];
    for (const [bad, cause] of refusals) await expect(game.load(bad)).rejects.toThrow(cause);
    expect(await positionOf(game)).toEqual(before);
    expect(await game.events('game-start')).toHaveLength(1);
  });
});

test('a deal still stops undo after loading', async () => {
  const game = await site.openGame(SPIDER.markup(SPIDER.numbered));
  await game.play('deal');
  await game.load(await game.save());
  expect([await game.undo(), (await game.getState()).dealsLeft]).toEqual([false, 4]);
});

test('a loaded game outlives the attributes that it does not match', async () => {
  const game = await site.openGame(FIFTEEN.nearWin());
  const text = await game.save();
  await game.evaluate((element, text) => {
    element.board = '1 2/0 3';
    return element.load(text);
  }, text);
  await game.set({ width: '400' });
  expect(await game.all('[part~=tile]')).toHaveLength(8);
});
