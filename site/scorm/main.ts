// Goes into the SCORM package: resumes the game from the platform, and reports to it.
import { FULL_MARK, markOf, type Marking } from '../exercise/marks';
import { openingOf, type Game } from '../exercise/opening';
import { create, find } from '../shared/dom';
import type { Tag } from '../shared/games';
import { fixGame } from './draw';
import { findApi, Visit } from './platform';
import { drawIn, saveIn, writeSuspendData, type Assignment } from './suspend-data';
import { TEXTS } from './texts';

/** Each report is a request to the platform, so quick moves share one. */
const REPORT_DELAY_MS = 2000;

const texts = TEXTS[document.documentElement.lang] ?? TEXTS.en;
const game = find<Game>('main > *');
const marking = JSON.parse(game.dataset.marking!) as Marking;
const status = find('header').appendChild(create('p', { role: 'status' }));
const notice = find('header').appendChild(create('p', { role: 'alert' }));

const movesIn = (save: string): string => (JSON.parse(save) as { moves: string }).moves;

function say(text: string): void {
  if (status.textContent !== text) status.textContent = text;
}

/** Says whether the platform's data, if any, was a game of this exercise. */
async function resume(data: string, assignment: Assignment): Promise<boolean> {
  if (!data) return true;
  const fresh = await game.save();
  try {
    await game.load(saveIn(data, assignment));
    if ((await game.getState()).assigned) return true;
    await game.load(fresh);
  } catch {
    // Damaged, or left by a package that the teacher has since replaced.
  }
  return false;
}

async function follow(visit: Visit, draw: string): Promise<void> {
  const tag = game.localName as Tag;
  await customElements.whenDefined(tag);
  const assignment = { tag, draw, start: (await openingOf(game)).start };
  const hasResumed = await resume(visit.suspendData, assignment);

  // The game answers by promises, and a page that is closing must report at once.
  let latest = { save: '', mark: 0, isComplete: false };
  let timer: number | undefined;

  const note = async (): Promise<void> => {
    const [save, state] = await Promise.all([game.save(), game.getState()]);
    if (!state.assigned) return;
    const mark = Math.max(latest.mark, markOf(state, marking));
    const isComplete = latest.isComplete || state.status === 'won' || mark === FULL_MARK;
    latest = { save, mark, isComplete };
  };
  const report = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const { save, ...earned } = latest;
    const isRecorded = visit.report({ ...earned, suspendData: writeSuspendData(assignment, save) });
    say(isRecorded ? texts.mark(visit.bestMark) : texts.notRecorded);
  };
  const noteAndReport = (): void => void note().then(report);

  await note();
  report();
  if (!hasResumed) notice.textContent = texts.notResumed;

  const noteAndReportSoon = (): void => {
    void note();
    timer ??= setTimeout(noteAndReport, REPORT_DELAY_MS);
  };
  // The menu can open a result, which could be a friend's win. The student's own can come back.
  const ownLines = new Set(['']);
  const admitGame = async (): Promise<void> => {
    ownLines.add(movesIn(latest.save));
    if (ownLines.has(movesIn(await game.save()))) return noteAndReportSoon();
    await game.load(latest.save);
    notice.textContent = texts.notOwn;
  };

  game.addEventListener('game-start', () => void admitGame());
  game.addEventListener('game-move', noteAndReportSoon);
  game.addEventListener('game-move', () => notice.replaceChildren());
  game.addEventListener('game-win', noteAndReport);
  // A phone may discard a hidden page without another word.
  document.addEventListener('visibilitychange', () => document.hidden && noteAndReport());
  // Promises settle between two listeners, so the second has the clock and the help of the moment.
  addEventListener('pagehide', () => void note());
  addEventListener('pagehide', () => {
    report();
    visit.end();
  });
  // A visit that has ended cannot go on.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

// This runs before the game's own script, so that the element starts on the student's game.
const api = findApi(window);
const visit = api && Visit.begin(api);
const draw = fixGame(game, drawIn(visit?.suspendData ?? ''));
if (visit) void follow(visit, draw);
else say(texts.noPlatform);
