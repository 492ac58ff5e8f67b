/**
 * Makes a form show the size of the board, and shuffle one of another size.
 *
 * @param {HTMLElement} puzzle
 * @param {HTMLFormElement} form
 */
export function offerBoardSizes(puzzle, form) {
  const { rows, columns } = form.elements;

  puzzle.addEventListener('game-start', ({ detail: { state } }) => {
    rows.value = state.rows;
    columns.value = state.columns;
  });

  // A stored game resumes only under the attributes that it was stored with. So the size is
  // changed by loading a board, and the attributes stay the same from one visit to the next.
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    await puzzle.load(blankSave(rows.valueAsNumber, columns.valueAsNumber));
    await puzzle.clearLog();
    await puzzle.newGame();
  });
}

/**
 * @param {number} rows
 * @param {number} columns
 * @returns {string} The save of an unplayed game of this size.
 */
function blankSave(rows, columns) {
  const cellCount = rows * columns;
  const tiles = Array.from({ length: cellCount }, (_, cell) => (cell + 1) % cellCount);
  return JSON.stringify({
    game: 'fifteen-puzzle',
    version: 1,
    start: { board: `${columns}x${rows}:${tiles}`, moveCount: 0 },
    moves: '',
    redo: '',
    elapsed: 0,
    assisted: false,
  });
}
