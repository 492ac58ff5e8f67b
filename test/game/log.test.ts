import { Log } from '../../src/game/log';
import { WIN_LINE } from '../../src/game/words';
import { inEnglish } from '../support/results';

const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => String(from + n));
const lines = (from, to) => numbers(from, to).map((text) => () => text);

function logWith(...calls) {
  const heard = [];
  const log = new Log((line) => heard.push(line));
  for (const call of calls) log.add(call);
  return { log, heard };
}

describe('the log', () => {
  test('keeps its last 5000 lines', () => {
    const calls = Array.from({ length: 11 }, (_, call) => lines(call * 500 + 1, call * 500 + 500));
    const { log } = logWith(...calls);
    expect(inEnglish(log.lines)).toEqual(numbers(501, 5500));
    expect(log.written).toBe(5500);
  });

  test.each([
    [501, '… 1 line left out', '… 1 ligne omise'],
    [1000, '… 500 lines left out', '… 500 lignes omises'],
    [1234, '… 734 lines left out', '… 734 lignes omises'],
  ])('keeps the last 500 of %i lines made at once, and says so first', (count, en, fr) => {
    const { log, heard } = logWith(lines(1, count));
    expect(inEnglish(log.lines)).toEqual([en, ...numbers(count - 499, count)]);
    expect(log.lines[0]('fr')).toBe(fr);
    expect(heard).toEqual(log.lines);
  });

  test('words a line only when it is read, in the language asked for', () => {
    const line = jest.fn(WIN_LINE);
    const [kept] = logWith([line]).log.lines;
    expect(line).not.toHaveBeenCalled();
    expect(['fr', 'en', 'fr'].map(kept)).toEqual([
      'Vous avez gagné(e)!',
      'You won!',
      'Vous avez gagné(e)!',
    ]);
  });

  test('can be emptied, and still counts all the lines ever written', () => {
    const { log } = logWith(lines(1, 3));
    log.clear();
    log.add(lines(4, 4));
    expect([inEnglish(log.lines), log.written]).toEqual([['4'], 4]);
  });
});
