import { fork } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';

/** Whether this process was forked by `shareOut`, to do tasks. */
export const IS_WORKER = process.send !== undefined;

export function serveTasks<Task, Result>(work: (task: Task) => Result | Promise<Result>): void {
  process.on('message', async (task) => process.send!(await work(task as Task)));
}

/** Has copies of this program do the tasks, and gives their results in the tasks' order. */
export async function shareOut<Task extends object, Result>(
  tasks: readonly Task[],
  jobs: number,
  onResult: (task: Task, result: Result) => void = () => {},
): Promise<Result[]> {
  if (jobs < 1) throw new Error('--jobs must be 1 or more.');
  const results: Result[] = [];
  const queue = tasks.entries();
  async function runWorker(): Promise<void> {
    const worker = fork(process.argv[1], { serialization: 'advanced' });
    worker.on('exit', (code) => code !== 0 && worker.emit('error', new Error('A worker failed.')));
    for (const [index, task] of queue) {
      worker.send(task);
      [results[index]] = (await once(worker, 'message')) as [Result];
      onResult(task, results[index]);
    }
    worker.disconnect();
  }
  await Promise.all(tasks.slice(0, jobs).map(runWorker));
  return results;
}

export const JOURNAL_OPTION = [
  '',
  'A file that keeps each result, so that a run can resume',
] as const;

/** The results in a journal, by the JSON of their tasks. */
export function readJournal<Result>(path: string): Map<string, Result> {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
  const entries = lines.map((line) => JSON.parse(line) as [unknown, Result]);
  return new Map(entries.map(([task, result]) => [JSON.stringify(task), result]));
}

/** Like `shareOut`, but skips the tasks that a journal holds, and adds the others to it. */
export async function resume<Task extends object, Result>(
  tasks: readonly Task[],
  { jobs, journal }: { jobs: number; journal: string },
): Promise<Result[]> {
  const results = readJournal<Result>(journal);
  const left = tasks.filter((task) => !results.has(JSON.stringify(task)));
  await shareOut<Task, Result>(left, jobs, (task, result) => {
    results.set(JSON.stringify(task), result);
    if (journal) appendFileSync(journal, `${JSON.stringify([task, result])}\n`);
  });
  return tasks.map((task) => results.get(JSON.stringify(task))!);
}
