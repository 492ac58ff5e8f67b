// Nothing that a player did is lost without their being told and offered it back.
import fc from 'fast-check';
import { openTab, useStorage } from './tabs';

const storage = useStorage();

const KEYS = ['a', 'b'];
const ATTRIBUTES = [{}, { style: 'plain' }, { rung: 1 }, { rung: 2 }];

const step = fc.record({
  tab: fc.nat(1),
  choice: fc.nat(3),
  action: fc.constantFrom(
    ...['play', 'play', 'play', 'play', 'newGame', 'restart', 'previous', 'reload'],
    ...['key', 'attributes', 'show', 'hide', 'wait', 'fill', 'free'],
  ),
});

/** A line of play contains every line that it began with. */
const isIn = (games, line) => games.some((moves) => `${moves} `.startsWith(`${line} `));
const offeredBy = (tab) => [tab.moves, ...tab.keeper.earlier.map(({ moves }) => moves)];
const inStorage = () => KEYS.flatMap((key) => storage.games(key)).map(({ moves }) => moves);

function live(steps) {
  storage.clear();
  jest.clearAllTimers();
  const tabs = [openTab('a'), openTab('a')];
  const isKept = (line) => isIn([...inStorage(), ...tabs.flatMap(offeredBy)], line);
  let lines = [];
  let serial = 0;

  for (const { tab: index, action, choice } of steps) {
    const tab = tabs[index];
    const actions = {
      play() {
        // No two plays are alike, so no game can stand in for another.
        const bits = [...(32 + serial++).toString(2)];
        tab.play(bits.map((bit) => (bit === '1' ? 'leap' : 'up')).join(' '));
        lines.push(tab.moves);
      },
      newGame: () => tab.newGame(),
      restart: () => tab.session.restart(),
      previous: () => tab.keeper.earlier[0] && tab.keeper.bringBack(tab.keeper.earlier[0]),
      key: () => tab.useKey(KEYS[choice % 2]),
      attributes: () => tab.choose(ATTRIBUTES[choice]),
      show: () => tab.show(),
      hide: () => tab.hide(),
      wait: () => jest.advanceTimersByTime(1000),
      fill: () => (storage.isFull = true),
      free: () => (storage.isFull = false),
      reload() {
        const offered = offeredBy(tab);
        tabs[index] = tab.reload();
        // Only a player who was told that games cannot be saved may lose some with the page.
        if (tab.problems.length > 0)
          lines = lines.filter((line) => isKept(line) || !isIn(offered, line));
      },
    };
    actions[action]();
    expect(lines.filter((line) => !isKept(line))).toEqual([]);
    expect(tab.problems.filter(({ kind }) => kind !== 'storage-unavailable')).toEqual([]);
  }
}

test('two tabs, reloads, other keys and attributes, and full storage lose no line of play', () => {
  const steps = fc.array(step, { minLength: 10, maxLength: 30, size: 'max' });
  fc.assert(fc.property(steps, live), { seed: 2026, numRuns: 300, endOnFailure: true });
});
