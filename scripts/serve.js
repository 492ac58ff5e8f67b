// Serves the built site, demos included, on this machine only.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const HOST = '127.0.0.1';
const USUAL_PORT = 3333;
const ANY_FREE_PORT = 0;

const site = sirv('www', { dev: true });

const server = createServer((request, response) => {
  // Without the slash, the relative links of the folder's index would miss.
  if (request.url === '/demo') response.writeHead(302, { location: '/demo/' }).end();
  else site(request, response);
});

const listen = (port) => once(server.listen(port, HOST), 'listening');

if (process.env.PORT) await listen(Number(process.env.PORT));
else await listen(USUAL_PORT).catch(() => listen(ANY_FREE_PORT));

console.log(`\nPlay at http://${HOST}:${server.address().port}/ (Ctrl+C stops the server)`);
