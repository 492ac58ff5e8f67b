import { useBrowser } from '../support';
import { clickAtTimes, drag, dragTo } from '../support/gestures';
import { ONE_MOVE_LEFT, OPEN_TABLE, TRAP, cardsOf, click, footOf, gripOf } from './table';
import { layout, marked, pileOf, run } from './table';

const site = useBrowser();
const spider = (attributes, options = {}) =>
  site.openGame(`<spider-marne lang="en" ${attributes}></spider-marne>`, options);
const played = async (game) => (await game.events('game-move')).map(({ moves }) => moves);

describe('dragging a run', () => {
  test('carries it under the pointer and lights the legal places', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    const [nine] = await cardsOf(game, 1);
    await dragTo(game.page, nine.grip, { x: nine.grip.x + 300, y: nine.grip.y + 200 });
    const [held] = await game.all('[data-card="9S"]');
    expect(held.x - nine.x).toBeCloseTo(300, 0);
    expect(held.y - nine.y).toBeCloseTo(200, 0);
    expect(await marked(game, 'lifted')).toEqual(['7S', '8S', '9S']);
    expect(await marked(game, 'target')).toEqual(['10', '9', 'TH', 'TS']);
  });

  test('forgives a drop that is half a column off', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    const [third, fourth] = [await footOf(game, 3), await footOf(game, 4)];
    await drag(game.page, await gripOf(game, 1, 3), {
      ...third,
      x: third.x * 0.3 + fourth.x * 0.7,
    });
    expect(await played(game)).toEqual(['1-3x3']);
  });

  test('to a wrong card says why, and the cards go home', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    const before = await game.all('[part=card]');
    await drag(game.page, await gripOf(game, 1, 3), await footOf(game, 6));
    expect(await game.textOf('message')).toContain('9♠ cannot go on 6♠');
    expect((await game.getLog()).at(-1)).toMatch(/^Refused – 9♠ cannot go on 6♠/);
    expect(await game.all('[part=card]')).toEqual(before);
  });

  test('is refused for cards that are no run', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    await drag(game.page, await gripOf(game, 4, 2), await footOf(game, 6));
    expect(await game.textOf('message')).toContain('Only a run of one suit can move');
  });

  test('is called off by Escape', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    await dragTo(game.page, await gripOf(game, 1, 3), await footOf(game, 3));
    await game.page.keyboard.press('Escape');
    await game.page.mouse.up();
    expect(await played(game)).toEqual([]);
  });

  test('while an undo happens leaves the exact earlier position, with no card afloat', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    const before = await game.all('[part=card]');
    await game.play('1-3');
    await dragTo(game.page, await gripOf(game, 3, 2), await footOf(game, 5));
    await game.undo();
    expect(await game.all('[part=card]')).toEqual(before);
    await game.page.mouse.up();
    expect(await played(game)).toEqual(['1-3x3', 'undo']);
  });
});

describe('tapping', () => {
  test('a card and then an empty pile moves just that much of the run', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    await click(game, await gripOf(game, 1, 2));
    await click(game, await footOf(game, 9));
    expect(await pileOf(game, 9)).toBe('8S 7S');
  });

  test('a column and then a card moves the part of the run that fits', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    await click(game, await footOf(game, 1));
    await click(game, await gripOf(game, 5));
    expect(await played(game)).toEqual(['1-5x2']);
  });

  test('still counts when the pointer slips a little', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    await click(game, await gripOf(game, 1, 3));
    const target = await gripOf(game, 3);
    await drag(game.page, target, { x: target.x + 8, y: target.y + 4 });
    expect(await played(game)).toEqual(['1-3x3']);
  });

  test('a card lets the keys go on from it', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    await click(game, await gripOf(game, 1, 3));
    await game.page.keyboard.press('ArrowDown');
    expect(await marked(game, 'lifted')).toEqual(['7S', '8S']);
  });

  test('twice sends a card that was already lifted', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    await clickAtTimes(game.page, await gripOf(game, 1, 3), [0, 900, 1050]);
    expect(await played(game)).toEqual(['1-3x3']);
  });

  test('a card again, slowly, puts it back', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    await clickAtTimes(game.page, await gripOf(game, 1, 3), [0, 900]);
    expect([await marked(game, 'lifted'), await played(game)]).toEqual([[], []]);
  });

  test('twice sends a run to its own suit, and a tap on the card just turned up does nothing', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    await clickAtTimes(game.page, await gripOf(game, 1, 3), [0, 150, 300, 450]);
    expect(await played(game)).toEqual(['1-3x3']);
    expect(await marked(game, 'lifted')).toEqual([]);
  });
});

describe('the stock', () => {
  test('deals once for a double click, and again for a later click', async () => {
    const game = await spider('deal="1"');
    await clickAtTimes(game.page, (await game.part('stock')).centre, [0, 200, 1200]);
    expect(await played(game)).toEqual(['deal', 'deal']);
  });

  test.each(['Enter', 'd'])('deals once for a held %s key', async (key) => {
    const game = await spider('deal="1"');
    await game.page.focus('spider-marne >>> [part=stock]');
    for (let repeat = 0; repeat < 30; repeat++) await game.page.keyboard.down(key);
    expect(await played(game)).toEqual(['deal']);
  });

  test('does not deal for the click that closes the menu', async () => {
    const game = await spider('deal="1"');
    await game.press('menu');
    await click(game, (await game.part('stock')).centre);
    expect(await game.all('[role=menu]:not([hidden])')).toEqual([]);
    expect(await played(game)).toEqual([]);
  });

  test('says why it cannot deal onto an empty pile, and marks the pile', async () => {
    const game = await spider(`layout="${TRAP}"`);
    await click(game, (await game.part('stock')).centre);
    expect(await game.textOf('message')).toBe('The stock cannot deal while pile 4 is empty.');
    expect(await marked(game, 'refused')).toContain('4');
  });
});

test('a move that would strand the stock asks first, but play() does not', async () => {
  const game = await spider(`layout="${TRAP}"`);
  await drag(game.page, await gripOf(game, 2), await footOf(game, 1));
  expect(await game.textOf('panel')).toContain('fewer than ten cards');
  await game.press('close');
  expect(await played(game)).toEqual([]);

  await drag(game.page, await gripOf(game, 2), await footOf(game, 1));
  const { x, y } = (await game.part('confirm')).centre;
  await game.page.mouse.move(x, y);
  await game.page.mouse.down({ clickCount: 2 });
  await game.page.mouse.up({ clickCount: 2 });
  expect(await played(game)).toEqual([]);
  await game.press('confirm');
  await game.restart();
  await game.play('2-1');
  expect(await played(game)).toEqual(['2-1x1', '2-1x1']);
});

test('after several moves at once, each card still lies over the one beneath it', async () => {
  const game = await spider(
    `layout="${layout([`| ${run('K', '3')}`, '| 2S AS'], '', 'S S S S S S S')}"`,
  );
  await game.play('2-3x1 2-4');
  await game.settled();
  // The two slips in under the ace, which ends on the pile where it began.
  await game.play('3-5 4-3 5-3');
  const onTop = await game.evaluate(
    ({ shadowRoot }, { x, y }) =>
      shadowRoot.elementFromPoint(x, y).closest('[data-card]').dataset.card,
    await gripOf(game, 3),
  );
  expect(onTop).toBe('AS');
});

test('a move made while cards still fly is not lost, and the win is announced once', async () => {
  const game = await spider(`layout="${ONE_MOVE_LEFT}"`);
  const places = await Promise.all([2, 9, 9, 1].map((pile) => footOf(game, pile)));
  await game.evaluate(({ shadowRoot }) => {
    const slow = new CSSStyleSheet();
    slow.replaceSync('.carrier { transition-duration: 100s !important }');
    shadowRoot.adoptedStyleSheets.push(slow);
  });
  for (const place of places) await click(game, place);
  expect(await played(game)).toEqual(['2-9x1', '9-1x1']);
  expect(await game.events('game-win')).toHaveLength(1);
});

test.each([320, 1280])(
  'at %i px a pile of 31 cards fits, and each can be read and picked',
  async (width) => {
    const long = `| ${run('K', '2')} ${run('K', '2')} ${run('K', '7')}`;
    const game = await spider(
      `layout="${layout([long, run('6', 'A'), 'AS', 'AS'], '', 'S S S S S')}"`,
      { width },
    );
    const board = await game.part('board');
    const cards = await cardsOf(game, 1);
    expect(cards).toHaveLength(31);
    expect(cards[30].y + cards[30].height).toBeLessThanOrEqual(board.y + board.height);
    const indexHeight = cards[0].height * (width === 320 ? 44 / 140 : 23 / 140);
    expect(cards[1].y - cards[0].y).toBeGreaterThanOrEqual(Math.max(9, indexHeight));

    for (let count = 1; count <= 7; count++) {
      await click(game, cards.at(-count).grip);
      expect(await marked(game, 'lifted')).toHaveLength(count);
    }
  },
);
