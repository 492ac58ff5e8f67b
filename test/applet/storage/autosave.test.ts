import { Autosave } from '../../../src/applet/storage/autosave';
import { RecordKeeper } from '../../../src/applet/storage/record-keeper';
import { Store } from '../../../src/applet/storage/store';
import { orderedBoard } from '../../../src/fifteen/board';
import { fifteenRules, startAt } from '../../../src/fifteen/rules';
import { Clock } from '../../../src/game/clock';
import { isChange } from '../../../src/game/session';
import { listen, newSession } from '../../support/sessions';

let entries;

beforeEach(() => {
  jest.useFakeTimers();
  entries = new Map();
  globalThis.localStorage = {
    getItem: (name) => entries.get(name) ?? null,
    setItem: jest.fn((name, text) => entries.set(name, text)),
  };
});
afterEach(() => jest.useRealTimers());

/** What an element holds once it has started under a key. */
function openTab(key = 'key') {
  const [session, clock] = [newSession(fifteenRules), new Clock()];
  const store = new Store(fifteenRules.name, () => undefined);
  listen(session, (happening) => isChange(happening) && clock.follow(happening, session.isWon));
  clock.setWatched(true);
  const keeper = new RecordKeeper(fifteenRules.name, clock, {}, store);
  const autosave = new Autosave(session, clock, keeper, store);
  listen(session, (happening) => autosave.follow(happening));
  const start = startAt(orderedBoard({ rows: 3, columns: 3 }));
  if (!autosave.resume(key, 'choice')) session.begin(start, 'chosen');
  return { session, autosave };
}

const storedMoves = (key = 'key') => JSON.parse(entries.get(`fifteen-puzzle:game:${key}`)).moves;

test('each move is stored within a second, however fast the next ones come', () => {
  const { session } = openTab();
  for (let moves = 1; moves <= 100; moves++) {
    session.play(moves % 2 ? 'D' : 'U');
    jest.advanceTimersByTime(100);
    if (moves >= 10) expect(storedMoves().split(' ').length).toBeGreaterThan(moves - 10);
  }
  expect(localStorage.setItem.mock.calls.length).toBeLessThan(50);
});

test('a tab that is only closed does not write over a later game from another', () => {
  const idle = openTab();
  idle.session.play('D');
  idle.autosave.store();
  const active = openTab();
  active.session.play('R');
  active.autosave.store();
  idle.autosave.store();
  expect(storedMoves()).toBe('D R');
});

test('a change of key leaves the last move under the old one, and fills an empty new one', () => {
  const { session, autosave } = openTab('old');
  session.play('D2');
  autosave.useKey('new');
  jest.runAllTimers();
  expect([storedMoves('old'), storedMoves('new')]).toEqual(['D2', 'D2']);
});
