/** What Fifteen's solver costs a fresh page, in Chromium. Memory is read from Linux's `/proc`. */
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'puppeteer';
import { launchBrowser } from '../scripts/browser';
import type { Solution } from '../src/game/search';
import { median } from './statistics';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** A page is at rest when it works for less than `work` in a `span`, both in milliseconds. */
const REST = { work: 20, span: 500 };

interface Fifteen extends HTMLElement {
  hint(): Promise<unknown>;
  solve(): Promise<Solution>;
}

const browser = await launchBrowser();
const system = await browser.target().createCDPSession();

async function renderers(): Promise<{ id: number; cpuTime: number }[]> {
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  return processInfo.filter(({ type }) => type === 'renderer');
}

/** The processor time that a process has used, its workers included, in milliseconds. */
async function workOf(process: number): Promise<number> {
  return 1000 * (await renderers()).find(({ id }) => id === process)!.cpuTime;
}

async function workAtRest(process: number): Promise<number> {
  for (let before = await workOf(process); ;) {
    await pause(REST.span);
    const after = await workOf(process);
    if (after - before < REST.work) return before;
    before = after;
  }
}

/** In megabytes: `VmRSS` is what a process holds now, and `VmHWM` the most that it has held. */
function memoryOf(process: number, field: 'VmRSS' | 'VmHWM'): number {
  const [, after] = readFileSync(`/proc/${process}/status`, 'utf8').split(`${field}:`);
  return (parseInt(after) * 1024) / 1e6;
}

/** The page's process is the one that has worked most since before the page was opened. */
async function open(seed: number): Promise<{ page: Page; process: number }> {
  const before = new Map((await renderers()).map(({ id, cpuTime }) => [id, cpuTime]));
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setContent(`<!doctype html><fifteen-puzzle seed="${seed}"></fifteen-puzzle>`);
  await page.addScriptTag({ path: 'dist/fifteen-puzzle.js' });
  await page.waitForSelector('>>> [part=board]', { visible: true });
  const work = (await renderers()).map(({ id, cpuTime }) => [id, cpuTime - (before.get(id) ?? 0)]);
  const [[process]] = work.sort((a, b) => b[1] - a[1]);
  return { page, process };
}

/** Runs in the page. */
async function timeCall(method: 'hint' | 'solve'): Promise<number> {
  const game = document.querySelector('fifteen-puzzle') as Fifteen;
  const start = performance.now();
  if (method === 'hint') await game.hint();
  else if (!(await game.solve()).optimal) return Infinity;
  return performance.now() - start;
}

async function measure(method: 'hint' | 'solve', seed: number): Promise<Record<string, number>> {
  const { page, process } = await open(seed);
  const work = await workAtRest(process);
  const memory = memoryOf(process, 'VmRSS');
  const time = await page.evaluate(timeCall, method);
  const workAtAnswer = await workOf(process);
  const figures = {
    'answer, ms': time,
    'work until then, ms': workAtAnswer - work,
    'work after, ms': (await workAtRest(process)) - workAtAnswer,
    'peak memory added, MB': memoryOf(process, 'VmHWM') - memory,
  };
  await page.browserContext().close();
  return figures;
}

const results: Record<string, Record<string, string>> = {};
for (const method of ['hint', 'solve'] as const) {
  const runs: Record<string, number>[] = [];
  for (const seed of SEEDS) runs.push(await measure(method, seed));
  const summaries = Object.keys(runs[0]).map((name) => {
    const values = runs.map((run) => run[name]);
    return [name, `${median(values).toFixed(0)} (${Math.max(...values).toFixed(0)})`];
  });
  results[`${method}()`] = Object.fromEntries(summaries);
}
console.log(`${await browser.version()}, ${SEEDS.length} fresh 4×4 pages each: median (most)`);
console.table(results);
await browser.close();
