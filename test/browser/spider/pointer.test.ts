import { useBrowser } from '../support';
import { clickAtTimes, drag, dragTo } from '../support/gestures';
import { ONE_MOVE_LEFT, OPEN_TABLE, TRAP, cardsOf, click, footOf, gripOf } from './table';
import { choose, layout, marked, pileOf, played, run } from './table';

const site = useBrowser();
const spider = (attributes, options = {}) =>
  site.openGame(`<spider-marne lang="en" ${attributes}></spider-marne>`, options);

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

  test('is refused, with the reason, from a blocked card, a back or the stock', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    const { x, y } = await gripOf(game, 7);
    const back = { x, y: (await game.all('[part=pile]'))[6].y + 2 };
    for (const [from, reason] of [
      [await gripOf(game, 4, 2), 'Only a run of one suit can move'],
      [back, 'A face-down card cannot move.'],
      [(await game.part('stock')).centre, 'Tap the stock'],
    ]) {
      await drag(game.page, from, { x, y: y + 200 });
      expect(await game.textOf('message')).toContain(reason);
    }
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

describe('one tap', () => {
  test('sends a run to its own suit and marks it, and a double tap plays once', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    await clickAtTimes(game.page, await gripOf(game, 1, 3), [0, 150, 300]);
    expect(await played(game)).toEqual(['1-3x3']);
    expect(await marked(game, 'moved')).toEqual(['7S', '8S', '9S']);
    await game.undo();
    expect(await marked(game, 'moved')).toEqual([]);
  });

  test('counts when the pointer slips, and plays nothing from the bare felt', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    await click(game, await footOf(game, 2));
    const grip = await gripOf(game, 1, 2);
    await drag(game.page, grip, { x: grip.x + 8, y: grip.y + 4 });
    expect(await played(game)).toEqual(['1-5x2']);
  });

  test('counts when it lands just beside a card, in the next column', async () => {
    const game = await spider(`layout="${OPEN_TABLE}"`);
    const seven = (await cardsOf(game, 1)).at(-1);
    const { x } = (await game.all('[part=pile]'))[1];
    await click(game, { x: x + 2, y: seven.y + seven.height + 10 });
    expect(await played(game)).toEqual(['1-9x1']);
  });

  test('says when a card has nowhere to go', async () => {
    const game = await spider('deal="1"');
    await click(game, await gripOf(game, 1));
    expect(await game.textOf('message')).toBe('These cards have nowhere to go.');
    expect(await marked(game, 'refused')).toEqual(['8H']);
  });
});

test('with one tap off, cards are picked, then placed or sent by a double tap', async () => {
  const game = await spider(`layout="${OPEN_TABLE}"`);
  await choose(game, 'oneTap');
  await click(game, await gripOf(game, 1, 3));
  await game.page.keyboard.press('ArrowDown');
  expect(await marked(game, 'lifted')).toEqual(['7S', '8S']);
  await click(game, await footOf(game, 9));
  expect(await pileOf(game, 9)).toBe('8S 7S');
  await game.undo();

  // Only one part of a run fits on a card.
  await click(game, await footOf(game, 1));
  await click(game, await gripOf(game, 5));
  await game.undo();

  const grip = await gripOf(game, 1, 3);
  await clickAtTimes(game.page, grip, [0, 900]);
  expect(await marked(game, 'lifted')).toEqual([]);
  await clickAtTimes(game.page, grip, [2000, 2150, 2300, 2450]);
  expect(await marked(game, 'lifted')).toEqual([]);
  expect(await played(game)).toEqual(['1-9x2', 'undo', '1-5x2', 'undo', '1-3x3']);
});

test('a screen reader’s press, at the centre of a pile or as a bare click, is Enter', async () => {
  const game = await spider(`layout="${ONE_MOVE_LEFT}"`);
  const piles = await game.all('[part=pile]');
  await click(game, piles[0].centre);
  expect(await marked(game, 'lifted')).toHaveLength(12);
  await click(game, piles[4].centre);
  await game.evaluate(({ shadowRoot }) => {
    for (const pile of [1, 4]) {
      const click = new MouseEvent('click', { detail: 1, bubbles: true });
      shadowRoot.querySelectorAll('[part=pile]')[pile].dispatchEvent(click);
    }
  });
  expect(await played(game)).toEqual(['1-5x12', '2-5x1']);
});

test('two fingers that overlap are two taps, and none near a card scrolls the page', async () => {
  const game = await site.openGame(
    `<spider-marne layout="${OPEN_TABLE}"></spider-marne><div style="height: 3000px"></div>`,
    { width: 390, height: 700, touch: true },
  );
  const { touchscreen } = game.page;
  const [nine, four] = [await gripOf(game, 1, 3), await gripOf(game, 4)];
  const fingers = [
    await touchscreen.touchStart(nine.x, nine.y),
    await touchscreen.touchStart(four.x, four.y),
  ];
  for (const finger of fingers) await finger.end();
  await game.settled();
  expect(await played(game)).toEqual(['1-3x3', '4-9x1']);

  // The pile beside this card is too short to reach it.
  const seven = (await cardsOf(game, 3)).at(-1);
  const beside = { x: seven.x - 3, y: seven.y + seven.height - 4 };
  const below = { x: seven.centre.x, y: seven.y + seven.height + 25 };
  for (const { x, y } of [beside, below, (await game.part('stock')).centre]) {
    const finger = await touchscreen.touchStart(x, y);
    for (const up of [20, 40, 60]) await finger.move(x, y - up);
    await finger.end();
    await game.settled();
    expect({ x, y, scrolled: await game.page.evaluate(() => window.scrollY) }).toEqual({
      x,
      y,
      scrolled: 0,
    });
  }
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
    expect(await game.all('[role=menu]')).toEqual([]);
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
  const places = await Promise.all([gripOf(game, 2), footOf(game, 9), footOf(game, 1)]);
  await game.evaluate(({ shadowRoot }) => {
    const slow = new CSSStyleSheet();
    slow.replaceSync('.gliding { transition-duration: 100s !important }');
    shadowRoot.adoptedStyleSheets.push(slow);
  });
  await drag(game.page, places[0], places[1]);
  await drag(game.page, { ...places[1], y: places[0].y }, places[2]);
  expect(await played(game)).toEqual(['2-9x1', '9-1x1']);
  expect(await game.events('game-win')).toHaveLength(1);
});

test.each([
  [320, 640],
  [844, 340],
])('at %i by %i px, 28 cards in a pile are as wide as any, and can be picked', async (...size) => {
  const [width, height] = size;
  const long = `| ${run('K', 'T')} ${run('K', '2')} ${run('K', '2')}`;
  const piles = [long, run('9', 'A'), 'AS', 'AS'];
  const game = await spider(`height="${height - 16}" layout="${layout(piles, '', 'S S S S S')}"`, {
    width,
    height,
  });
  const board = await game.part('board');
  const [cards, [neighbour]] = [await cardsOf(game, 1), await cardsOf(game, 3)];
  expect(cards.filter((card) => Math.abs(card.width - neighbour.width) < 0.1)).toHaveLength(28);
  expect(cards[27].y + 12).toBeLessThan(board.y + board.height);

  for (const count of [1, 2, 7, 12]) {
    const { x, y } = cards.at(-count);
    await click(game, { x: x + 5, y: y + 4 });
    expect((await played(game)).at(-1)).toMatch(new RegExp(`^1-\\d+x${count}$`));
    await game.undo();
  }
});
