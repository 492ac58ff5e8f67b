import { useBrowser } from '../support';
import { drag, focusIn, reduceMotion } from '../support/gestures';
import { choose, click, footOf, gripOf } from './table';

const site = useBrowser();

/** A player who points: `tap` presses a place, and `carry` takes cards from one to another. */
const pointing = (tap, carry) => ({
  move: async (game, from, to, count) =>
    carry(game, ...(await Promise.all([gripOf(game, from, count), footOf(game, to)]))),
  deal: async (game) => tap(game, (await game.part('stock')).centre),
  async bury(game, pile) {
    await tap(game, (await game.part('bury')).centre);
    await tap(game, await gripOf(game, pile));
  },
});

const tapping = (tap) =>
  pointing(tap, async (game, from, to) => {
    await tap(game, from);
    await tap(game, to);
  });

async function walkTo(game, pile) {
  const label = () => game.evaluate(({ shadowRoot }) => shadowRoot.activeElement.ariaLabel);
  const steps = pile - Number(/\d+/.exec(await label()));
  for (let left = Math.abs(steps); left > 0; left--) {
    await game.page.keyboard.press(steps > 0 ? 'ArrowRight' : 'ArrowLeft');
  }
  expect(await label()).toMatch(`Tas ${pile} `);
}

/** Dates the next events a second later, as a player's would be: quicker ones are double presses. */
const pause = (game) =>
  game.evaluate(() => {
    const time = new Event('').timeStamp + 1000;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => time });
  });

const movesHeard = () => window.heard.filter(({ type }) => type === 'game-move').length;

const PLAYERS = {
  'by dragging': pointing(click, (game, from, to) => drag(game.page, from, to)),
  'by touch, picking and placing': tapping((game, { x, y }) => game.page.touchscreen.tap(x, y)),
  'by keyboard alone': {
    async move(game, from, to, count) {
      const { keyboard } = game.page;
      await walkTo(game, from);
      await keyboard.press('Enter');
      for (let lifted = (await game.all('[data-mark=lifted]')).length; lifted > count; lifted--) {
        await keyboard.press('ArrowDown');
      }
      await keyboard.press(String(to % 10));
    },
    deal: (game) => game.page.keyboard.press('d'),
    async bury(game, pile) {
      await game.page.keyboard.press('s');
      await game.page.keyboard.press(String(pile % 10));
    },
  },
};

test.each(Object.keys(PLAYERS))('a whole deal is won %s', async (way) => {
  const player = PLAYERS[way];
  const screen = way.includes('touch') ? { width: 360, touch: true } : { width: 600 };
  const game = await site.openGame('<spider-marne suits="1" deal="77"></spider-marne>', screen);
  await reduceMotion(game.page);
  if (way.includes('picking')) await choose(game, 'oneTap');
  const actions = (await game.solve({ timeLimit: 60_000 })).moves.split(' ');
  while (way.includes('keyboard') && (await focusIn(game)) !== 'pile') {
    await game.page.keyboard.press('Tab');
  }

  for (const [index, action] of actions.entries()) {
    const numbers = action.match(/\d+/g)?.map(Number) ?? [];
    await pause(game);
    await player[action.match(/deal|bury/)?.[0] ?? 'move'](game, ...numbers);
    expect([action, await game.evaluate(movesHeard)]).toEqual([action, index + 1]);
  }

  expect((await game.events('game-move')).map(({ moves }) => moves)).toEqual(actions);
  const score = 1000 - actions.filter((action) => action !== 'deal').length;
  expect(await game.getState()).toMatchObject({ status: 'won', score });
  expect(await game.textOf('log')).toMatch(/Vous avez gagné\(e\)!$/);
});
