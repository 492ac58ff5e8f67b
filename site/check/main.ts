import { pickWith, takeDrops } from '../exercise/files';
import { find } from '../shared/dom';
import { download } from '../shared/hand-over';
import { followLanguage } from '../shared/language';
import { startPage } from '../shared/page';
import { csvFileOf, hasWon } from './columns';
import { Exercise } from './exercise';
import { readSources, withoutRepeats } from './intake';
import { Replay } from './replay';
import { rowsOf, type Standard } from './rows';
import { pastedSource, sourcesIn, type Source } from './sources';
import type { Submission } from './submissions';
import { drawTable } from './table';
import { texts } from './texts';

const button = (name: string): HTMLElement => find(`button[name="${name}"]`);
const progress = find<HTMLProgressElement>('progress');
const pasted = find<HTMLTextAreaElement>('#pasted');
const replay = new Replay(find('dialog'));

let submissions: Submission[] = [];
let standard: Standard | undefined;
let reading = Promise.resolve();

function draw(): void {
  const rows = rowsOf(submissions, standard);
  const results = rows.filter(({ result }) => result).length;
  const wins = rows.filter((row) => hasWon(row) && row.isAssigned !== false).length;
  const tally = texts().tally({ results, wins, unread: rows.length - results });
  find('#tally').textContent = rows.length > 0 ? tally : texts().noResults;
  find('#marks .buttons').hidden = rows.length === 0;
  drawTable(find('table'), rows, (row) => replay.open(row));
}

/** Takes each lot in turn, in the order in which they were given. */
function add(gather: () => Source[] | Promise<Source[]>): void {
  reading = reading.then(async () => {
    progress.value = 0;
    progress.hidden = false;
    find('#marks .summary').scrollIntoView({ block: 'nearest' });
    const fresh = await readSources(await gather(), (share) => (progress.value = share));
    submissions.push(...withoutRepeats(fresh, submissions));
    progress.hidden = true;
    draw();
    find('#marks').scrollIntoView();
  });
}

function addFiles(files: File[]): void {
  add(async () => (await Promise.all(files.map(sourcesIn))).flat());
}

startPage(texts);
followLanguage(draw);
new Exercise((latest) => {
  standard = latest;
  draw();
});

button('files').after(pickWith(button('files'), { multiple: '', name: 'results' }, addFiles));
takeDrops(addFiles);
button('add').addEventListener('click', () => {
  const text = pasted.value;
  if (!text.trim()) return pasted.focus();
  add(() => [pastedSource(text)]);
  pasted.value = '';
});
button('csv').addEventListener('click', () => download(csvFileOf(rowsOf(submissions, standard))));
button('clear').addEventListener('click', () => {
  if (!confirm(texts().confirmClear)) return;
  submissions = [];
  draw();
  button('files').focus();
});
