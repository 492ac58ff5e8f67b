// Serves the site on this machine only, with the demos and the built scripts beside it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const HOST = '127.0.0.1';
const USUAL_PORT = 3333;
const ANY_FREE_PORT = 0;

const filesOf = (folder) => sirv(folder, { dev: true });
const site = filesOf('www');
const neighbours = new Map(['demo', 'dist'].map((folder) => [folder, filesOf(folder)]));

const server = createServer((request, response) => {
  const [, folder, rest] = /^\/([^/?]*)(.*)/.exec(request.url) ?? [];
  if (!neighbours.has(folder)) return site(request, response);
  // Without the slash, the relative links of the folder's index would miss.
  if (!rest.startsWith('/')) return response.writeHead(302, { location: `/${folder}/` }).end();
  request.url = rest;
  neighbours.get(folder)(request, response);
});

const listen = (port) => once(server.listen(port, HOST), 'listening');

if (process.env.PORT) await listen(Number(process.env.PORT));
else await listen(USUAL_PORT).catch(() => listen(ANY_FREE_PORT));

console.log(`\nPlay at http://${HOST}:${server.address().port}/ (Ctrl+C stops the server)`);
