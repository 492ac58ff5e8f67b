import { range } from '../../../bench/spider/command';
import { followPlans } from '../../../bench/spider/playing';
import { dealPosition } from '../../../src/spider/deal';
import { WEIGHTS } from '../../../src/spider/hints/weights';
import { isWon } from '../../../src/spider/position';
import { earnsBonus } from '../../../src/spider/score';

/** Far less thought than a real hint takes, so that many games are quick. */
const HASTY = { weights: WEIGHTS, effort: 500, foresight: 0 };

// Each floor is some 2.5 standard deviations under the mean, so a harmless change still passes.
test.each([
  { suits: 2, games: 30, wins: 20, bonuses: 3 },
  { suits: 4, games: 40, wins: 9, bonuses: 0 },
] as const)(
  'hasty hints win $wins of $games games at $suits suits',
  ({ suits, games, wins, bonuses }) => {
    const ends = range(1001, games).map(
      (deal) => followPlans(dealPosition(deal, suits), HASTY).end,
    );
    expect(ends.filter(isWon).length).toBeGreaterThanOrEqual(wins);
    if (bonuses > 0) expect(ends.filter(earnsBonus).length).toBeGreaterThanOrEqual(bonuses);
  },
);
