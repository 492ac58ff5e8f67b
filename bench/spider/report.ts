import { isWon, type Position } from '../../src/spider/position';
import { earnsBonus } from '../../src/spider/score';
import { describeMedian, describeShare } from '../statistics';

/** How a game ended. */
export interface Ending {
  readonly deal: number | null;
  readonly won: boolean;
  readonly moves: number;
  readonly bonus: boolean;
  readonly burial: boolean;
}

export function endingOf(end: Position): Ending {
  const { deal, moveCount, buried } = end;
  return {
    deal,
    won: isWon(end),
    moves: moveCount,
    bonus: earnsBonus(end),
    burial: buried !== null,
  };
}

export function reportEndings(player: string, endings: readonly Ending[]): void {
  const wins = endings.filter(({ won }) => won);
  const shareWith = (fact: 'bonus' | 'burial'): string =>
    describeShare(wins.filter((win) => win[fact]).length, wins.length);
  console.log(`  ${player}: won ${describeShare(wins.length, endings.length)}`);
  if (wins.length === 0) return;
  console.log(`    median moves   ${describeMedian(wins.map(({ moves }) => moves))}`);
  console.log(`    with the bonus ${shareWith('bonus')}`);
  console.log(`    with a burial  ${shareWith('burial')}`);
}
