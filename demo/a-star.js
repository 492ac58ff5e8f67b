// A* for the Fifteen puzzle. Change anything here, save, and reload a-star.html.
// A board is { rows, columns, tiles }, where tiles lists the cells row by row, with 0 for the gap.
const { isGoal, legalMoves, manhattan, play } = window.appletGames.fifteen;

/** The search gives up after this many boards. A 3 × 3 puzzle has 181,440 in all. */
const LIMIT = 200_000;

/** A guess at the moves left. If it is never too high, the solution found is a shortest one. */
function estimate(board) {
  return manhattan(board);
}

/** Gives the moves, as letters such as "ULD" or else null, and how many boards were examined. */
window.aStar = function (start) {
  const waiting = [{ board: start, moves: '', cost: estimate(start) }];
  const fewestMoves = new Map([[start.tiles.join(), 0]]);
  let examined = 0;

  while (waiting.length > 0 && examined < LIMIT) {
    const { board, moves } = waiting.pop();
    examined++;
    if (isGoal(board)) return { moves, examined };

    for (const move of legalMoves(board)) {
      const next = play(board, move);
      const name = next.tiles.join();
      const length = moves.length + 1;
      if (length >= (fewestMoves.get(name) ?? Infinity)) continue;
      fewestMoves.set(name, length);
      insert(waiting, { board: next, moves: moves + move, cost: length + estimate(next) });
    }
  }
  return { moves: null, examined };
};

/** Keeps the list sorted, with the cheapest node last. */
function insert(list, node) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (list[middle].cost >= node.cost) low = middle + 1;
    else high = middle;
  }
  list.splice(low, 0, node);
}
