import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { resultOf } from '../../site/check/support';
import { LAST_MOVE } from '../../support/spider';
import { textAt } from '../site/support';
import { gameOn } from '../support';
import { expectAccessible, untilText, useClassroom } from './support';

const site = useClassroom();

/** Downloads a package, and serves the lesson that its manifest names. */
async function publish(form) {
  const builder = await site.builder(form);
  const { path } = await site.download(builder, '[name="scorm"]');
  const files = unzipSync(readFileSync(path));
  const manifest = await builder.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, 'application/xml');
    const resource = manifest.querySelector('resource');
    return {
      version: manifest.querySelector('schemaversion').textContent,
      title: manifest.querySelector('item title').textContent,
      type: resource.getAttribute('adlcp:scormtype'),
      href: resource.getAttribute('href'),
    };
  }, strFromU8(files['imsmanifest.xml']));
  await builder.close();
  return { manifest, lesson: site.server.add('/lesson.html', strFromU8(files[manifest.href])) };
}

/** Opens a lesson in a platform that remembers this of the student. */
async function attend({ lesson }, remembered = {}) {
  const head = '<script src="/node_modules/scorm-again/dist/scorm12.min.js"></script>';
  const page = await site.open('', { head });
  await page.evaluate(
    async (lesson, { suspend_data = '', core: { score, lesson_status } = {} }) => {
      const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
      api.loadFromJSON({ cmi: { suspend_data, core: { score, lesson_status } } });
      window.refusals = [];
      for (const name of ['LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
        const call = api[name].bind(api);
        api[name] = (...args) => {
          const answer = call(...args);
          if (api.LMSGetLastError() !== '0') window.refusals.push([name, ...args]);
          if (name === 'LMSCommit') window.committed = api.renderCMIToJSONObject().cmi;
          return answer;
        };
      }
      const frame = Object.assign(document.createElement('iframe'), { width: 900, height: 700 });
      document.body.append(Object.assign(frame, { src: lesson }));
    },
    lesson,
    remembered,
  );
  await page.waitForFunction(() => window.committed);
  const frame = page.frames()[1];

  return {
    page,
    frame,
    game: gameOn(frame),
    /** Closes the lesson, and gives what the platform has on record. */
    async leave() {
      await page.$eval('iframe', (frame) => (frame.src = 'about:blank'));
      await page.waitForFunction(() => window.API.isTerminated());
      const [record, refusals] = await page.evaluate(() => [window.committed, window.refusals]);
      expect(refusals).toEqual([]);
      await page.close();
      return record;
    },
  };
}

test('a lesson resumes from the platform alone, and keeps the best mark against the shortest', async () => {
  const title = 'Q&A <1>';
  const course = await publish({ board: '1 2 3/4 5 6/0 7 8', mark: 'shortest', title });
  expect(course.manifest).toEqual({ version: '1.2', title, type: 'sco', href: 'index.html' });

  const first = await attend(course);
  expect(await first.game.evaluate((element) => element.hasAttribute('locked'))).toBe(true);
  await first.game.play('D U L');
  await first.game.load(resultOf('L L'));
  await untilText(first.frame, '[role="alert"]', 'Only a game played here');
  expect(await first.frame.evaluate(() => localStorage.length)).toBe(0);
  const stopped = await first.leave();
  expect(stopped.core).toMatchObject({ lesson_status: 'incomplete', exit: 'suspend' });
  expect(stopped.core.session_time).toMatch(/^00:\d\d:\d\d/);

  const second = await attend(course, stopped);
  await second.game.restart();
  await second.game.settled();
  await second.frame.locator('>>> [part="message"] [part~="previous-game"]').click();
  expect(await second.game.getState()).toMatchObject({ moveCount: 3, canUndo: true });
  await second.game.play('L');
  await untilText(second.frame, 'header p', 'Your mark: 50 / 100');
  await second.game.restart();
  const won = await second.leave();
  expect(won.core).toMatchObject({ lesson_status: 'completed', score: { raw: '50', max: '100' } });

  const third = await attend(course, won);
  await third.game.play('D U D U L L');
  expect((await third.leave()).core.score.raw).toBe('50');

  // Outside a platform it still plays.
  const alone = await site.visit(course.lesson, { width: 320 });
  await gameOn(alone).play('L L');
  expect(await gameOn(alone).getState()).toMatchObject({ status: 'won' });
  expect(await textAt(alone, 'header p')).toContain('No course platform');
  await gameOn(alone).settled();
  await expectAccessible(alone);
});

test('each student keeps the game drawn for them, however long it grows', async () => {
  const course = await publish({ rows: '8', columns: '8', shuffled: '' });
  const first = await attend(course);
  await first.game.evaluate(async (game) => {
    const gap = (await game.getState()).tiles.indexOf(0);
    let [row, column, dice] = [Math.floor(gap / 8), gap % 8, 1];
    const moves = Array.from({ length: 7000 }, (_, turn) => {
      dice = (dice * 48271) % (2 ** 31 - 1);
      const from = turn % 2 ? row : column;
      const to = (from + 1 + (dice % 7)) % 8;
      [row, column] = turn % 2 ? [to, column] : [row, to];
      return (turn % 2 ? 'DU' : 'RL')[Number(to > from)] + Math.abs(to - from);
    });
    await game.play(moves.join(' '));
  });
  const { tiles, moveCount } = await first.game.getState();
  const record = await first.leave();
  expect(record.suspend_data).toMatch(/^[!-~]{1,4096}$/);

  const { game } = await attend(course, record);
  expect(await game.getState()).toMatchObject({ tiles, moveCount, assigned: true });
  expect(await game.save()).toContain('"folded"');
});

test('Spider is marked against a score, and neither bad data nor another game counts', async () => {
  const course = await publish({ game: 'spider-marne', layout: LAST_MOVE, 'target-score': '1000' });
  const { game, frame, page, leave } = await attend(course, { suspend_data: '|damaged' });
  await untilText(frame, '[role="alert"]', 'could not be read');

  await page.evaluate(
    () => ([window.commit, window.API.LMSCommit] = [window.API.LMSCommit, () => 'false']),
  );
  await game.play('2-1');
  await untilText(frame, 'header p', 'did not record');
  await page.evaluate(() => (window.API.LMSCommit = window.commit));

  await game.newGame();
  const record = await leave();
  expect(record.core).toMatchObject({ lesson_status: 'completed', score: { raw: '99' } });
  expect(await (await attend(course, record)).game.getState()).toMatchObject({ score: 999 });
});
