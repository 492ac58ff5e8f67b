/** A phone upright and on its side, a tablet, a school laptop and a desktop. */
export const SCREENS = [
  { width: 390, height: 700 },
  { width: 844, height: 340 },
  { width: 820, height: 1100 },
  { width: 1366, height: 625 },
  { width: 1920, height: 950 },
];

export const FILLING =
  '<style>body { margin: 0 } fifteen-puzzle, spider-marne { width: 100%; height: 100vh }</style>';

export const isInside = ({ x, y, width, height }, screen) =>
  width > 0 && x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;

export const overlap = (one, other) =>
  one.x < other.x + other.width - 1 &&
  other.x < one.x + one.width - 1 &&
  one.y < other.y + other.height - 1 &&
  other.y < one.y + one.height - 1;

export const boxOf = (game) => game.evaluate((element) => element.getBoundingClientRect().toJSON());

/** Presses a button wherever it is, without scrolling to it. */
export async function activate(game, name) {
  const isInClosedMenu = !(await game.part(name)) && name !== 'menu';
  if (isInClosedMenu) await activate(game, 'menu');
  await game.evaluate(
    ({ shadowRoot }, name) => [...shadowRoot.querySelectorAll(`[part~=${name}]`)].at(-1).click(),
    name,
  );
  await game.settled();
}
