import { HEADINGS } from '../grid';

/** The trail of a line with no move yet. Any other is `HEADINGS * curl + heading` of its last. */
export const NO_TRAIL = 0;
export const NEEDLESS = -1;

/** For each heading, the one after a turn to the right. */
const CLOCKWISE = [2, 0, 3, 1];
/** The curl counts the last moves that go clockwise round one square of four cells. */
const NEEDLESS_CURL = 6;

/**
 * At `trail * HEADINGS + heading`, the trail after one more move. It is `NEEDLESS` to undo the last
 * move, or to go six moves clockwise round a square, as six the other way give the same board.
 */
export const TRAILS = new Int8Array(NEEDLESS_CURL * HEADINGS * HEADINGS).map((_, index) => {
  const [trail, heading] = [Math.floor(index / HEADINGS), index % HEADINGS];
  const last = trail % HEADINGS;
  const curl = heading === CLOCKWISE[last] ? Math.floor(trail / HEADINGS) + 1 : 1;
  const undoes = trail !== NO_TRAIL && heading + last === HEADINGS - 1;
  return undoes || curl === NEEDLESS_CURL ? NEEDLESS : curl * HEADINGS + heading;
});
