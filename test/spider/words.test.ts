import { shownName, spokenName } from '../../src/spider/words';
import { readCard } from '../../src/spider/notation';

test.each([
  ['AS', 'A♠', 'A♠', 'as de pique', 'ace of spades'],
  ['TS', '10♠', '10♠', '10 de pique', '10 of spades'],
  ['JC', 'V♣', 'J♣', 'valet de trèfle', 'jack of clubs'],
  ['QH', 'D♥', 'Q♥', 'dame de cœur', 'queen of hearts'],
  ['KD', 'R♦', 'K♦', 'roi de carreau', 'king of diamonds'],
])('%s is shown as %s in French and %s in English, and spoken in full', (text, ...names) => {
  const inBoth = (nameOf) => ['fr', 'en'].map((language) => nameOf(readCard(text))(language));
  expect([shownName, spokenName].flatMap(inBoth)).toEqual(names);
});
