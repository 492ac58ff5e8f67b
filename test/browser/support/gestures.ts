/** Presses at `from` and moves to `to`, leaving the button down. */
export async function dragTo(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
}

export async function drag(page, from, to) {
  await dragTo(page, from, to);
  await page.mouse.up();
}

export async function chord(page, modifier, key) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

/**
 * Clicks at a point once for each of `delays`, in milliseconds from now. The events carry those
 * times, so a double click is one however slow the machine is.
 */
export async function clickAtTimes(page, { x, y }, delays) {
  const client = await page.createCDPSession();
  const start = Date.now();
  for (const [index, delay] of delays.entries()) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      const timestamp = (start + delay) / 1000;
      const press = { type, x, y, button: 'left', clickCount: index + 1, timestamp };
      await client.send('Input.dispatchMouseEvent', press);
    }
  }
}

/** Sets the timeline that has just been opened to its highest speed. */
export async function hurry(game) {
  await game.settled();
  await game.page.select('>>> .timeline select', '64');
}

export const reduceMotion = (page) =>
  page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);

/** The part or class of whatever has the focus inside a game, or `null` if nothing there has. */
export const focusIn = (game) =>
  game.evaluate(({ shadowRoot: { activeElement } }) =>
    activeElement ? (activeElement.getAttribute('part') ?? activeElement.className) : null,
  );

/** What the live region last said. */
export const spokenBy = async (game) => (await game.all('[aria-live=polite]'))[0].text;
