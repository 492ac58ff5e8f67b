import { MAX_GAMES } from '../../../src/applet/storage/game-list';
import { WIN } from '../../support/toy';
import { openTab, useStorage } from './tabs';

const storage = useStorage();
const storedMoves = (key?) => storage.games(key).map(({ moves }) => moves);

function played(moves, key?, attributes?) {
  const tab = openTab(key, attributes);
  tab.play(moves);
  tab.hide();
  return tab;
}

test('each move is stored within a second, however fast the next ones come', () => {
  const tab = openTab();
  for (let moves = 1; moves <= 100; moves++) {
    tab.play(moves % 2 ? 'up' : 'down');
    jest.advanceTimersByTime(100);
    if (moves >= 10) expect(storedMoves()[0].split(' ').length).toBeGreaterThan(moves - 10);
  }
  expect(storage.writes).toBeLessThan(50);
});

describe('two tabs', () => {
  test('one that is shown again has caught up, clock included', () => {
    const old = played('up');
    const other = openTab();
    other.play('up');
    jest.advanceTimersByTime(5000);
    other.hide();
    old.show();
    expect([old.moves, old.clock.elapsed]).toEqual(['up up', 5000]);
  });

  test('one that is only closed does not write over a later game', () => {
    const idle = openTab();
    idle.play('up');
    idle.keeper.write();
    played('leap');
    idle.hide();
    expect(storedMoves()).toEqual(['up leap']);
  });

  test('that play one game differently at one instant make two games', () => {
    played('up');
    const [one, other] = [openTab(), openTab()];
    one.play('up');
    other.play('leap');
    one.hide();
    other.hide();
    expect(storedMoves()).toEqual(['up leap', 'up up']);
  });

  test('a new game, not yet played, is what a reload and the other tab get', () => {
    const first = played('up');
    const second = played('up');
    first.newGame();
    expect(first.reload().moves).toBe('');
    second.show();
    expect([second.moves, second.keeper.earlier[0].moves]).toEqual(['', 'up up']);
  });

  test('a game that the other tab wrote over is stored again', () => {
    const tab = played('up', 'key', { rung: 1 });
    storage.clear();
    played('leap', 'key', { rung: 2 });
    tab.show();
    jest.runAllTimers();
    expect(storedMoves()).toEqual(['leap', 'up']);
  });

  test('a game that the other tab wrote over does not give way to the one that it replaced', () => {
    const tab = played('leap');
    const stale = new Map(storage.entries);
    tab.newGame();
    tab.play('up');
    tab.hide();
    storage.entries = stale;
    tab.show();
    jest.runAllTimers();
    expect([tab.moves, storedMoves().sort()]).toEqual(['up', ['leap', 'up']]);
  });
});

describe('attributes', () => {
  test('pages that choose different games under one key both resume', () => {
    const pages = [played('up', 'key', { rung: 1 }), played('leap', 'key', { rung: 2 })];
    const reloaded = pages.map((page) => page.reload());
    expect(reloaded.map(({ moves }) => moves)).toEqual(['up', 'leap']);
    expect(reloaded[0].keeper.earlier).toEqual([]);
  });

  test('a default that is spelt out, or another spelling of a fixed game, resumes', () => {
    played('up');
    played('leap', 'key', { rung: 2 });
    expect(openTab('key', { style: 'plain' }).moves).toBe('up');
    expect(openTab('key', { rung: 2, style: 'bold' }).moves).toBe('leap');
  });

  test('a locked page resumes the assigned game, whatever replaced it', () => {
    const tab = played('up', 'key', { rung: 2 });
    tab.newGame();
    tab.play('leap');
    expect(tab.reload().moves).toBe('leap');
    expect(openTab('key', { rung: 2, locked: true }).moves).toBe('up');
  });

  test('a change of key leaves the last move under the old one, and fills an empty new one', () => {
    const tab = openTab('old');
    tab.play('up');
    tab.useKey('new');
    jest.runAllTimers();
    expect([storedMoves('old'), storedMoves('new')]).toEqual([['up'], ['up']]);
  });

  test('a change of key loses neither game, and offers the one that it hides', () => {
    played('leap', 'b');
    const tab = played('up', 'a');
    expect(tab.useKey('b')).toBe(true);
    tab.play('up');
    tab.keeper.bringBack(tab.keeper.earlier[0]);
    tab.hide();
    expect([storedMoves('a'), storedMoves('b')]).toEqual([['up'], ['leap', 'up up']]);
  });
});

describe.each(['key', undefined])('with the key %p, a replaced game', (key) => {
  test('comes back with its clock and its undo, after any number of unplayed ones', () => {
    const tab = openTab();
    tab.useKey(key);
    tab.play('up up');
    tab.session.undo();
    jest.advanceTimersByTime(4000);
    for (let count = 0; count < 2 * MAX_GAMES; count++) tab.newGame();
    tab.keeper.bringBack(tab.keeper.earlier[0]);
    const { canUndo, canRedo } = tab.session.game.history;
    expect([tab.moves, tab.clock.elapsed, canUndo, canRedo]).toEqual(['up', 4000, true, true]);
    expect(tab.keeper.earlier).toEqual([]);
  });
});

test('past the bound, won games go first, and a page’s game in progress last', () => {
  played('leap', 'key', { rung: 5 });
  const tab = played('up up');
  for (let count = 0; count < 2 * MAX_GAMES; count++) {
    tab.newGame();
    tab.play(WIN);
  }
  tab.hide();
  expect(storedMoves()).toEqual([...Array(MAX_GAMES - 2).fill(WIN), 'up up', 'leap']);
});

test('a month of unfinished games of the day does not push out the visitor’s own', () => {
  played('leap');
  for (let day = 10; day < 10 + MAX_GAMES; day++) {
    const tab = openTab('key', { daily: day });
    tab.newGame(`2026-12-${day}`);
    tab.play('up');
    tab.hide();
  }
  expect(openTab().moves).toBe('leap');
});

describe('when a write fails', () => {
  test('the game is unsaved until there is room, and that is said once', () => {
    const tab = played('up');
    storage.isFull = true;
    for (const move of ['up', 'up']) {
      tab.play(move);
      jest.runAllTimers();
      expect(tab.keeper.isUnsaved).toBe(true);
    }
    storage.isFull = false;
    tab.hide();
    expect([tab.keeper.isUnsaved, storedMoves()]).toEqual([false, ['up up up']]);
    expect(tab.problems).toEqual([{ kind: 'storage-unavailable' }]);
  });

  test('a cause other than storage is named', () => {
    const tab = openTab();
    localStorage.setItem = () => {
      throw new RangeError('Too deep');
    };
    tab.hide();
    expect(tab.problems).toEqual([{ kind: 'save-failed', reason: 'RangeError: Too deep' }]);
  });
});
