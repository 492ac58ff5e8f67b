/** Runs in the page: `window.workers` then lists those that the page starts. */
export function recordWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    #record = { answers: 0, hasEnded: false };

    constructor(...args) {
      super(...args);
      window.workers.push(this.#record);
      this.addEventListener(
        'message',
        ({ data }) => (this.#record.answers += data.kind === 'answer'),
      );
    }

    terminate() {
      this.#record.hasEnded = true;
      super.terminate();
    }
  };
}

/** Runs in the page: `window.timers` then holds those that have yet to fire. */
export function recordTimers() {
  const { setTimeout, clearTimeout } = window;
  window.timers = new Set();
  window.setTimeout = (use, delay) => {
    const id = setTimeout(() => window.timers.delete(id) && use(), delay);
    window.timers.add(id);
    return id;
  };
  window.clearTimeout = (id) => window.timers.delete(id) && clearTimeout(id);
}

/** The types of the listeners on the window and the document. */
export async function listenersOf(page) {
  const session = await page.createCDPSession();
  const types = [];
  for (const expression of ['window', 'document']) {
    const { result } = await session.send('Runtime.evaluate', { expression });
    const { objectId } = result;
    const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId });
    types.push(...listeners.map(({ type }) => type));
  }
  await session.detach();
  return types;
}

/** Collects garbage until nothing in `window.weakRefs` is alive, and says how many are left. */
export async function survivors(page) {
  const session = await page.createCDPSession();
  let count = Infinity;
  // A worker that has been told to end lives on until its thread has had a turn.
  const deadline = Date.now() + page.getDefaultTimeout();
  while (count > 0 && Date.now() < deadline) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await session.send('HeapProfiler.collectGarbage');
    count = await page.evaluate(() => window.weakRefs.filter((ref) => ref.deref()).length);
  }
  await session.detach();
  return count;
}

export async function expectSquareTiles(game, leastSide) {
  const tiles = await game.all('[part~=tile]');
  expect(tiles.length).toBeGreaterThan(0);
  for (const { width, height } of tiles) {
    expect(width).toBeGreaterThanOrEqual(leastSide);
    expect(Math.abs(width - height)).toBeLessThan(1);
  }
}
