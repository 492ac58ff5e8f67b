import { dailyNumber, dayBefore, isDay } from '../../src/game/daily';

test('a day’s number is its date', () => {
  expect(dailyNumber('2026-12-25')).toBe(20261225);
});

test('only real dates, written year first, are days', () => {
  const texts = ['2028-02-29', '2027-02-29', '2026-13-01', '25/12/2026', '2026-1-5'];
  expect(texts.filter(isDay)).toEqual(['2028-02-29']);
});

test('the day before crosses months and years', () => {
  expect(['2028-03-01', '2027-01-01'].map(dayBefore)).toEqual(['2028-02-29', '2026-12-31']);
});
