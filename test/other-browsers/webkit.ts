import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { programOf } from './programs';

const PACKAGES = 'webkit2gtk-driver xvfb xauth';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts WebKitGTK on a screen of its own. Puppeteer cannot drive it, so this speaks WebDriver. */
export async function launchWebKit() {
  const [driver, xvfb] = ['WebKitWebDriver', 'xvfb-run'].map((name) => programOf([name], PACKAGES));
  const port = await freePort();
  const args = [
    '--auto-servernum',
    '--server-args=-screen 0 1280x1024x24',
    driver,
    `--port=${port}`,
  ];
  // In a process group of its own, so that one signal ends the screen, the driver and the browser.
  const child = spawn(xvfb, args, { detached: true, stdio: 'ignore' });
  const stop = () => child.exitCode === null && process.kill(-child.pid);

  async function send(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    while (child.exitCode === null && !(await send('GET', '/status').catch(() => null)))
      await pause(100);
    const capabilities = { alwaysMatch: { timeouts: { script: 100_000 } } };
    const { sessionId } = await send('POST', '/session', { capabilities });
    const command = (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
    await command('POST', '/window/rect', { width: 1200, height: 1000 });
    return { page: pageOf(command), close: () => command('DELETE', '').finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}

/** As much of a Puppeteer page as the shared helpers use. */
function pageOf(command) {
  const run = (script, args) => command('POST', '/execute/sync', { script, args });
  return {
    goto: (url) => command('POST', '/url', { url }),
    evaluate: (use, ...args) => run(`return (${use})(...arguments)`, args),
    $eval: (selector, use, ...args) =>
      run(
        `return (${use})(document.querySelector(${JSON.stringify(selector)}), ...arguments)`,
        args,
      ),
    screenshot: async () => Buffer.from(await command('GET', '/screenshot'), 'base64'),
    mouse: {
      click(x, y) {
        const actions = [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        return command('POST', '/actions', {
          actions: [{ type: 'pointer', id: 'mouse', actions }],
        });
      },
    },
  };
}
