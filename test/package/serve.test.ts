import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

let server;
let address;

beforeAll(async () => {
  server = spawn('node', ['scripts/serve.js'], { env: { ...process.env, PORT: '0' } });
  const [greeting] = await once(server.stdout, 'data');
  [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(greeting));
});
afterAll(() => void server.kill());

test.each([
  ['', 'www/index.html'],
  ['build/spider-marne.js', 'www/build/spider-marne.js'],
  ['demo/Fifteens.html', 'www/demo/Fifteens.html'],
  ['demo', 'www/demo/index.html'],
])('the printed address serves /%s', async (path, file) => {
  expect(await (await fetch(address + path)).text()).toBe(readFileSync(file, 'utf8'));
});

test.each(['package.json', 'demo/..%2Fpackage.json'])('it does not serve /%s', async (path) => {
  expect((await fetch(address + path)).status).toBe(404);
});
