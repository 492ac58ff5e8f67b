import { readSave } from '../../src/game/save';
import { reasonOf } from '../support/results';
import { saveOf } from '../support/sessions';
import { ladder, ladderRules } from '../support/toy';

const SAVE = saveOf(ladder('up up up'));
const SPREAD = JSON.stringify(JSON.parse(SAVE), null, 2);

test.each([
  ['curly quotes', SPREAD.replace('"moves"', '“moves”'), /curly quotes.*line 8.*“moves”/],
  ['a curly closing quote', SAVE.replace('up"', 'up”'), /curly quotes.*line 1/],
  ['a wrapped line', SPREAD.replace('up up', 'up\r\nup'), /line 8.*"up up up"/],
  ['a reply’s marks', SPREAD.replaceAll('\n', '\n> '), /line 2.*> "game"/],
  ['a signature', `${SAVE}\nSent from a phone`, /line 2.*Sent from/],
  ['its end cut off', SAVE.slice(0, 50), /cut off/],
])('a save with %s is refused, and the message says where', (_, text, reason) => {
  expect(reasonOf(readSave(ladderRules, text))).toMatch(reason);
});
