import { dealPosition } from '../../src/spider/deal';
import { writeActions, writeCard } from '../../src/spider/notation';
import { spiderRules } from '../../src/spider/rules';
import { detailsOf } from '../../src/spider/state';
import { choices, forAll } from '../support/properties';
import { reasonOf } from '../support/results';
import { loaded, saveOf, undoAll } from '../support/sessions';
import { ENDGAME, LAST_MOVE, TEN_NINES, cardsOf, downTo, layout } from '../support/spider';
import { spider, starts, table, wander } from '../support/spider';

describe('undo', () => {
  test('goes back any number of moves', () => {
    const start = table(['7H', '8S', '8D']);
    const session = spider(start, `1-2 ${'2-3 3-2 '.repeat(100)}`);
    expect([undoAll(session), session.position]).toEqual([201, start]);
  });

  test('never crosses a deal', () => {
    const session = spider(table(['2C | 7H', '8S'], { stock: TEN_NINES }), 'bury-1 deal');
    expect(session.undo()).toBe(false);
  });

  test('never crosses the completion of a run, but takes back the moves after it', () => {
    const session = spider(table([downTo(2, 'H'), 'AH', '7H', '8S']), '2-1 3-4');
    expect([undoAll(session), session.position.completed]).toEqual([1, ['H']]);
  });

  test('cannot take back the winning move', () => {
    expect(spider(layout(LAST_MOVE), '2-1').undo()).toBe(false);
  });

  test('restores the score, the move count and the face-down cards', () => {
    const start = table(['2C | 7H', '8S']);
    const session = spider(start, '1-2');
    session.undo();
    expect(session.position).toEqual(start);
    expect(detailsOf(session.position).score).toBe(0);
  });

  test('gives back the right to bury', () => {
    const session = spider(table(['2C | 7H', '2C | 7H']), 'bury-1');
    session.undo();
    expect(session.play('bury-2').ok).toBe(true);
  });

  test('is still possible when the game is stuck', () => {
    const session = spider(table(['2C | 7H']), 'bury-1');
    expect([detailsOf(session.position).status, session.undo()]).toEqual(['stuck', true]);
  });
});

describe('a loaded game', () => {
  const reloaded = (session) => loaded(spiderRules, saveOf(session));

  test('keeps its deal number, its undo barrier and its spent special rule', () => {
    const session = reloaded(spider(dealPosition(1, 4), 'bury-3 deal'));
    expect(session.undo()).toBe(false);
    expect(detailsOf(session.position)).toMatchObject({ deal: 1, dealsLeft: 4, buryUsed: true });
    expect(reasonOf(session.play('bury-1'))).toMatch('already been used');
  });

  test('keeps the barrier of a completed run', () => {
    const session = reloaded(spider(ENDGAME, '4-1 4-1 6-7'));
    expect([undoAll(session), session.position.completed.length]).toEqual([1, 6]);
  });

  test('keeps a special rule that was spent in its folded part', () => {
    const { position } = spider(dealPosition(1, 4), 'bury-3');
    const save = JSON.parse(saveOf(spider(dealPosition(1, 4))));
    const folded = spiderRules.writePosition(position);
    const session = loaded(spiderRules, JSON.stringify({ ...save, folded }));
    expect(detailsOf(session.position)).toEqual(detailsOf(position));
    expect(reasonOf(session.play('bury-1'))).toMatch('already been used');
    session.restart();
    expect(session.position).toEqual(dealPosition(1, 4));
  });
});

describe('in any game', () => {
  const played = (start, picks) => spider(start, writeActions(wander(start, picks).actions));

  test('cards are conserved', () => {
    const census = (position) => [
      ...cardsOf(position).map(writeCard),
      ...position.completed.flatMap((suit) => downTo(1, suit).split(' ')),
    ];
    forAll([starts, choices(80)], (start, picks) => {
      const { end } = wander(start, picks);
      expect(census(end).sort()).toEqual(census(start).sort());
      expect(new Set(cardsOf(end).map(({ key }) => key)).size).toBe(cardsOf(end).length);
    });
  });

  test('undo then redo changes nothing', () => {
    forAll([starts, choices(80)], (start, picks) => {
      const session = played(start, picks);
      const end = session.position;
      undoAll(session);
      while (session.redo());
      expect(session.position).toEqual(end);
    });
  });

  test('a save loads as the same game, redo part included', () => {
    forAll([starts, choices(40)], (start, picks) => {
      const session = played(start, picks);
      session.undo();
      const again = loaded(spiderRules, saveOf(session));
      expect([again.redo(), again.position]).toEqual([session.redo(), session.position]);
      expect(undoAll(again)).toBe(undoAll(session));
    });
  });
});
