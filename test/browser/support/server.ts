import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
};

/** Serves the project's files, and whatever a test adds, on a free loopback port. */
export async function startServer() {
  const added = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const { body, headers } = added.get(pathname) ?? {};
    const file = pathname.replace(/\/$/, '/index.html');
    const content = body ?? (await readFile(join(process.cwd(), file)).catch(() => null));
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(content === null ? 404 : 200, { 'content-type': type, ...headers });
    response.end(content);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    /** Serves `body` at `path`, and gives its URL. */
    add(path, body, headers = {}) {
      added.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
