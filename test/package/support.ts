import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';

export const CHECKOUT = process.cwd();

/** For steps that fetch packages or build, in milliseconds. */
export const INSTALL_TIME = 900_000;

/** Gives what a program printed, or throws with all of it if the program fails. */
export function run(cwd, program, ...args) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  if (status === 0) return stdout.trim();
  throw error ?? new Error(`Failed: ${program} ${args.join(' ')}\n${stdout}${stderr}`);
}

export function npm(cwd, ...args) {
  return run(cwd, 'npm', ...args, '--prefer-offline', '--no-audit', '--no-fund');
}

/** From version 12, npm refuses a git URL without this flag, which older ones may not know. */
export function allowingGit() {
  const isKnown = run(CHECKOUT, 'npm', 'config', 'get', 'allow-git') !== 'undefined';
  return isKnown ? ['--allow-git=root'] : [];
}

/** Gives a function that makes empty folders outside the checkout, removed after the tests. */
export function useScratchFolders() {
  const folders = [];
  afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));
  return () => {
    folders.push(mkdtempSync(join(tmpdir(), 'applet-games-')));
    return folders.at(-1);
  };
}

/** Packs the last build into a folder, and gives the tarball's path. */
export function tarballIn(folder) {
  npm(CHECKOUT, 'pack', '--ignore-scripts', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

/** Commits the working tree, with nothing built, to a new repository, and gives its git URL. */
export function repositoryIn(folder) {
  const listing = run(
    CHECKOUT,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const file of listing.split('\0').filter(existsSync)) cpSync(file, join(folder, file));
  const git = (...args) =>
    run(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '--no-verify', '--message', 'Snapshot');
  return `git+${pathToFileURL(folder)}`;
}

/** Every file under a folder, as pairs of a path with forward slashes and a text. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path, 'utf8')]);
}

export function serveFolder(server, folder) {
  for (const [path, text] of filesIn(folder)) server.add(`/${path}`, text);
}

/**
 * Checks that a game's solver answers from a worker. The worker is made from a function's text, so
 * a bundler that made the function lean on outside code would leave only the main-thread fallback.
 */
export async function expectHintFromWorker(game) {
  await game.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.workerReplies = 0;
    Worker.prototype.postMessage = function (message) {
      this.addEventListener('message', () => window.workerReplies++);
      postMessage.call(this, message);
    };
  });
  expect(await game.hint()).toMatchObject({ move: expect.any(String) });
  expect(await game.page.evaluate(() => window.workerReplies)).toBeGreaterThan(0);
}
