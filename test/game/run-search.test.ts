import { checkTimeLimit } from '../../src/game/arguments';
import { runSearch } from '../../src/game/run-search';

let now;

beforeEach(() => {
  now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => jest.restoreAllMocks());

/** Each slice takes 3 ms, and its best answer is its number. */
function* search(slices = Infinity) {
  for (let slice = 1; slice <= slices; slice++) {
    now += 3;
    yield { positions: slice * 100, best: slice };
  }
  return 'finished';
}

describe('running a search', () => {
  test('gives its answer when it ends in time', async () => {
    expect(await runSearch(search(20), { timeLimit: 1000 })).toBe('finished');
  });

  test('gives its best answer when time is up', async () => {
    expect(await runSearch(search(), { timeLimit: 30 })).toBe(10);
  });

  test('gives it one slice even with no time', async () => {
    expect(await runSearch(search(), { timeLimit: 0 })).toBe(1);
  });

  test('reports progress at the end of each turn', async () => {
    const reports = [];
    await runSearch(search(10), { timeLimit: 99, onProgress: (p) => reports.push(p.positions) });
    expect(reports).toEqual([300, 600, 900]);
  });

  test('lets another task run, which can abort it', async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort());
    const best = await runSearch(search(), { timeLimit: Infinity, signal: controller.signal });
    expect(best).toBe(now / 3);
  });
});

describe('a time limit', () => {
  test('is ten seconds by default', () => {
    expect([undefined, 0, 2.5].map((limit) => checkTimeLimit(limit))).toEqual([10_000, 0, 2.5]);
  });

  test.each([-1, NaN, '100', null])('cannot be %p', (limit) => {
    expect(() => checkTimeLimit(limit)).toThrow(/^timeLimit must be a number of milliseconds/);
  });
});
