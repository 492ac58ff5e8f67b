import { after, downTo, pilesOf, table } from '../support/spider';

/** A deal that lands the ace of each of these suits on its run, from pile 1 on. */
function dealCompleting(suits, completed = '') {
  const piles = [...suits].map((suit) => `4D | ${downTo(2, suit)}`);
  const stock = Array.from({ length: 10 }, (_, pile) => `A${suits[pile] ?? 'D'}`).join(' ');
  return after(table(piles, { stock, completed }), 'deal');
}

describe('a complete run', () => {
  test('leaves at once when a move makes it, and the card beneath turns up', () => {
    const end = after(table([`3D 4D | ${downTo(3, 'H')}`, '9S | 2H AH']), '2-1');
    expect([pilesOf(end, 2), end.completed]).toEqual([['3D | 4D', '9S'], ['H']]);
  });

  test('leaves at once when a deal makes it, on one pile or several', () => {
    expect(pilesOf(dealCompleting('H'), 2)).toEqual(['4D', 'KC AD']);
    expect(pilesOf(dealCompleting('HS'), 3)).toEqual(['4D', '4D', 'KC AD']);
  });

  test('leaves the face-up cards beneath it', () => {
    const end = after(table([`5S AH ${downTo(2, 'H')}`, 'AH']), '2-1');
    expect(pilesOf(end, 1)).toEqual(['5S AH']);
  });

  test('leaves as soon as it is uncovered', () => {
    expect(after(table([`${downTo(1, 'H')} 5S`, '6S']), '1-2').completed).toEqual(['H']);
  });

  test('must be of one suit', () => {
    expect(after(table([downTo(2, 'H'), 'AS']), '2-1').completed).toEqual([]);
  });

  test('must be face up from the king on', () => {
    const kingHidden = downTo(2, 'H').replace('KH', 'KH |');
    expect(after(table([kingHidden, 'AH']), '2-1').completed).toEqual([]);
  });
});

describe('of several runs completed by one deal', () => {
  test('any of the suit last put away leave first', () => {
    expect(dealCompleting('SCH', 'H').completed.join('')).toBe('HHSC');
  });

  test('the others leave in pile order', () => {
    expect(dealCompleting('SCS').completed.join('')).toBe('SCS');
    expect(dealCompleting('CS', 'HH').completed.join('')).toBe('HHCS');
  });
});
