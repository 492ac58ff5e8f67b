import { KING } from '../cards';
import { PILE_COUNT, RUN_COUNT } from '../position';

/** With fewer than ten cards on the table the piles can never all be filled for a deal. */
export function strandsStock(runsCompleted: number, dealsLeft: number): boolean {
  const onTable = (RUN_COUNT - runsCompleted) * KING - dealsLeft * PILE_COUNT;
  return dealsLeft > 0 && onTable < PILE_COUNT;
}
