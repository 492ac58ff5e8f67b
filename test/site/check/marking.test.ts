import { readFileSync } from 'node:fs';
import { csvOf } from '../../../site/check/csv';
import { rowsOf } from '../../../site/check/rows';
import { markOf } from '../../../site/exercise/marks';
import { BOARD, resultOf, submissionsOf } from './support';

const STANDARD = { tag: 'fifteen-puzzle', start: BOARD, marking: { by: 'shortest', target: 2 } };

async function mark(results, standard = STANDARD) {
  return rowsOf(await submissionsOf(...results), standard);
}

test.each([
  [{ status: 'won', moveCount: 90 }, { by: 'win' }, 100],
  [{ status: 'playing', moveCount: 9, score: 700 }, { by: 'win' }, 0],
  [{ status: 'won', moveCount: 30 }, { by: 'shortest', target: 20 }, 66],
  [{ status: 'won', moveCount: 1001 }, { by: 'shortest', target: 1000 }, 99],
  [{ status: 'won', moveCount: 18 }, { by: 'shortest', target: 20 }, 100],
  [{ status: 'playing', moveCount: 2 }, { by: 'shortest', target: 20 }, 0],
  [{ status: 'stuck', score: 150 }, { by: 'score', target: 600 }, 25],
  [{ status: 'playing', score: -40 }, { by: 'score', target: 600 }, 0],
  [{ status: 'won', score: 850 }, { by: 'score', target: 600 }, 100],
])('%j, marked %j, earns %i', (outcome, marking, expected) => {
  expect(markOf(outcome, marking)).toBe(expected);
});

test('only the assigned game earns marks, and rows go by name', async () => {
  const rows = await mark([
    readFileSync('test/fixtures/spider-save-v1.json', 'utf8'),
    resultOf('L', { name: 'Zoé', board: '1 2 3/4 5 6/7 0 8' }),
    resultOf('D U L L', { name: 'Émile', board: '1,2,3 / 4,5,6 / _,7,8' }),
    resultOf('L', { name: 'Fred' }),
  ]);
  expect(rows.map(({ name, isAssigned, mark }) => [name, isAssigned, mark])).toEqual([
    ['Émile', true, 50],
    ['Fred', true, 0],
    ['Zoé', false, 0],
    ['', false, 0],
  ]);
});

test('a result that skips to a later position has no mark', async () => {
  const folded = { board: '1 2 3/4 5 6/7 0 8', moveCount: 1 };
  const [row] = await mark([resultOf('L', { folded })]);
  expect(row).toMatchObject({ result: { status: 'won', isAbridged: true }, mark: undefined });
});

test('the same moves from the same start are flagged, however they are spelt', async () => {
  const rows = await mark([
    resultOf('L L', { name: 'a' }),
    resultOf('l2', { name: 'b' }),
    resultOf('L L', { name: 'c: another start', board: '1 2 3/0 4 5/7 8 6' }),
    resultOf('', { name: 'd: no move' }),
    resultOf('', { name: 'e: no move' }),
    resultOf('D', { name: 'f: twice' }),
    resultOf('D', { name: 'f: twice' }),
    resultOf('L'),
    resultOf('L'),
  ]);
  expect(rows.map(({ twinGroup }) => twinGroup ?? 0)).toEqual([1, 1, 0, 0, 0, 0, 0, 2, 2]);
});

test('in a CSV, names stay text and numbers stay numbers', () => {
  const names = ['Zoé "Z"; Lee', '=1+1', '@x', '-2', '+33', '007', '\tx'];
  expect(csvOf([names, [-40, undefined, '']], ';')).toBe(
    `\uFEFF"Zoé ""Z""; Lee";"'=1+1";"'@x";"'-2";"'+33";"'007";"'\tx"\r\n-40;;\r\n`,
  );
});
