import { abridge, legalMoves, manhattan, readBoard, verify } from '../../src/fifteen';
import { fifteen } from '../support/fifteen';
import { saveOf } from '../support/sessions';

test('the legal moves are single tiles, by the way that they go', () => {
  expect(legalMoves(readBoard('1 2 3/4 5 6/7 8 0'))).toEqual(['D', 'R']);
  expect(legalMoves(readBoard('1 2 3/4 0 6/7 5 8'))).toEqual(['U', 'D', 'L', 'R']);
});

test('the Manhattan distance leaves the gap out', () => {
  const boards = ['1 2 3/4 5 0', '0 2 3/4 5 1', '8 6 7/2 5 4/3 0 1'];
  expect(boards.map((text) => manhattan(readBoard(text)))).toEqual([0, 3, 21]);
});

test('verify() replays a save, and throws on one that was tampered with', () => {
  const save = saveOf(fifteen('1 2 3/0 4 5', 'L2'));
  expect(verify(save)).toEqual({
    status: 'won',
    moveCount: 2,
    assisted: false,
    elapsed: 0,
    start: '1 2 3/0 4 5',
  });
  expect(() => verify(save.replace('L2', 'L3'))).toThrow(
    expect.objectContaining({ code: 'off-board' }),
  );
});

test('an abridged save keeps its start, its position and its count', () => {
  const save = saveOf(fifteen('1 2 3/0 4 5', 'D U D U L L'));
  const short = abridge(save, 1);
  expect([JSON.parse(short).moves, verify(short)]).toEqual(['L', verify(save)]);
});
