const TRAVEL = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

export const ONE_MOVE_LEFT = '1 2 3/4 5 6/7 0 8';

/** Gives the function from a column and a row to the centre of that cell on the screen. */
export async function cellsOf(game) {
  const { x, y, width, height } = await game.part('board');
  const { rows, columns } = await game.getState();
  return (column, row) => ({
    x: x + (width * (column + 0.5)) / columns,
    y: y + (height * (row + 0.5)) / rows,
  });
}

/** A move that the board allows, wherever its gap is. */
export async function legalMove(game) {
  const { tiles, columns } = await game.getState();
  return tiles.indexOf(0) < columns ? 'U' : 'D';
}

/** A shortest solution: for each slide, where its tile is and where that tile goes. */
export async function solutionOnScreen(game) {
  const at = await cellsOf(game);
  const { tiles, columns } = await game.getState();
  let [column, row] = [tiles.indexOf(0) % columns, Math.floor(tiles.indexOf(0) / columns)];
  return (await game.solve()).moves.split(' ').map((token) => {
    const [direction, count] = [token[0], Number(token.slice(1) || 1)];
    const [right, down] = TRAVEL[direction];
    [column, row] = [column - right * count, row - down * count];
    return { direction, count, from: at(column, row), to: at(column + right, row + down) };
  });
}

export const tileColour = (game) =>
  game.evaluate(
    ({ shadowRoot }) => getComputedStyle(shadowRoot.querySelector('[part=tile]')).backgroundColor,
  );

export const textsOf = async (game, query) => (await game.all(query)).map(({ text }) => text);

/** Turns a setting on or off, by the start of its label. */
export async function choose(game, label) {
  await game.press('settings');
  const { centre } = (await game.all('[part=panel] label')).find(({ text }) =>
    text.startsWith(label),
  );
  await game.page.mouse.click(centre.x, centre.y);
  await game.page.keyboard.press('Escape');
  await game.settled();
}
