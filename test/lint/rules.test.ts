import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const SAMPLES = ['new.ts', 'other.ts', 'new.css'].map((name) => `test/lint/samples/${name}`);

/** The comment that follows code on a line names what the linter must say there. */
const expectedIn = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .map((text, index) => [index + 1, /\S +\/[/*] (.*?)( \*\/.*)?$/.exec(text)?.[1]])
    .filter(([, words]) => words)
    .map(([line, words]) => ({ line, message: expect.stringContaining(words) }));

test("the project's own rules report what they should, and nothing else", () => {
  const eslint = ['node_modules/eslint/bin/eslint.js', '--format=json', ...SAMPLES];
  const results = JSON.parse(spawnSync('node', eslint, { encoding: 'utf8' }).stdout);
  expect(results).toHaveLength(SAMPLES.length);
  for (const { filePath, messages } of results) {
    expect(messages).toMatchObject(expectedIn(filePath));
  }
});
