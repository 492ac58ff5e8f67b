import { useBrowser } from '../support';
import { PICTURE, SPIDER, freezeTime, layoutOf } from './games';

const site = useBrowser();

/** Two of these differ only in the order of the cards that the player cannot see. */
function layoutHiding(unseen) {
  const [pile, stock] = [unseen.slice(0, 6), unseen.slice(6)];
  const faceUp = ['5S', '4S', '3S', '2S', 'AS', '5H', '4H', '3H', '2H'];
  return layoutOf([`${pile.join(' ')} | AH`, ...faceUp, stock.join(' ')], 'S H D D C C');
}

const UNSEEN = [...'KQJT9876'].flatMap((rank) => [`${rank}S`, `${rank}H`]);

async function untilPictured(game) {
  await game.settled();
  await game.until(({ shadowRoot }) => !shadowRoot.querySelector('[data-card]:not(:has(img))'));
}

async function allThatShows(unseen) {
  const game = await site.openGame(SPIDER.markup({ layout: layoutHiding(unseen) }));
  const fetched = new Set();
  game.page.on('request', (request) => fetched.add(/\?(..)$/.exec(request.url())?.[1]));
  await game.set({ 'card-images': '/card.svg?{rank}{suit}' });
  await freezeTime(game.page);
  // Each step is drawn in full, since the order of the drawings leaves traces in the markup.
  await untilPictured(game);
  await game.play('3-2');
  await untilPictured(game);
  const hint = await game.hint();
  await untilPictured(game);
  return {
    hint,
    dom: await game.evaluate((element) => element.shadowRoot.innerHTML),
    log: await game.getLog(),
    state: await game.getState(),
    events: await game.page.evaluate(() => window.heard),
    // Kings show on the completed runs.
    unseenFetched: UNSEEN.filter((card) => fetched.has(card) && card[0] !== 'K'),
  };
}

test(`nothing that ${SPIDER.tag} shows, says or fetches depends on a face-down card`, async () => {
  site.server.add('/card.svg', PICTURE);
  const one = await allThatShows(UNSEEN);
  expect(one.state).toMatchObject({ moveCount: 1, dealsLeft: 1, piles: { 0: { hidden: 6 } } });
  expect(one.unseenFetched).toEqual([]);
  expect(await allThatShows(UNSEEN.toReversed())).toEqual(one);
});
