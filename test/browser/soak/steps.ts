const KINDS = { click: 30, button: 8, drag: 14, key: 24, resize: 1, attribute: 5, call: 18 };
const CALLS = { play: 24, undo: 6, redo: 4, follow: 3, hint: 1, solve: 1, save: 2, load: 2 };
const RARE_CALLS = { restart: 1, newGame: 1, getLog: 1, clearLog: 1, move: 1 };

/** Runs in the page: the centres of what there is to aim at, on the board and off it. */
export function findTargets(element) {
  const centres = (query) =>
    [element, ...element.shadowRoot.querySelectorAll(query)]
      .map((node) => node.getBoundingClientRect())
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  return {
    board: centres('[part~=tile], [part~=stock], [part~=pile], [data-card]'),
    buttons: centres('[part~=button]'),
  };
}

/** Runs in the page. Searches are left running, so that later steps overtake them. */
async function call(element, name, moves) {
  // Even a hint's move may be refused, when an attribute has just chosen another game.
  const play = (text) =>
    element.play(text).catch((error) => {
      if (!/^Action \d/.test(error.message)) throw error;
    });
  if (name === 'play') await play(moves);
  else if (name === 'follow') void element.hint().then((hint) => hint && play(hint.move));
  else if (name === 'hint' || name === 'solve') void element[name]({ timeLimit: 50 });
  else if (name === 'save') window.saved = await element.save();
  else if (name === 'load') await element.load(window.saved ?? (await element.save()));
  else if (name === 'move') document.body.append(element);
  else await element[name]();
}

/** Makes the function that takes one random step, and says what it was. */
export function stepper(page, element, { attributes, keys, move }, dice) {
  const { mouse, keyboard } = page;

  async function clickAt({ x, y }, count = 1) {
    await mouse.click(x, y, { count });
    return [x, y, count];
  }

  async function pressKey() {
    const chord = dice.pick(keys).split('+');
    const downs = chord.map((key) => keyboard.down(key));
    await Promise.all([...downs, ...chord.map((key) => keyboard.up(key))]);
    return chord;
  }

  const steps = {
    click: ({ board }) => clickAt(dice.pick(board), dice.pick([1, 1, 1, 2])),
    button: ({ buttons }) => clickAt(dice.pick(buttons)),
    key: pressKey,

    async drag({ board }) {
      const [from, to] = [dice.pick(board), dice.pick(board)];
      await Promise.all([mouse.move(from.x, from.y), mouse.down(), mouse.move(to.x, to.y)]);
      const meanwhile = dice.between(0, 4) === 0 && (await steps[dice.pick(['key', 'call'])]());
      await mouse.up();
      return [from, to, meanwhile];
    },

    async resize() {
      const viewport = { width: dice.between(320, 920), height: dice.between(480, 700) };
      await page.setViewport(viewport);
      // Painting animations takes most of a run's time, so they are on for only part of it.
      const value = dice.pick(['no-preference', 'reduce', 'reduce', 'reduce', 'reduce']);
      await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
      return [viewport, value];
    },

    async attribute() {
      const name = dice.pick(Object.keys(attributes));
      const value = dice.pick(attributes[name]);
      await element.evaluate(
        (element, name, value) =>
          value === null ? element.removeAttribute(name) : element.setAttribute(name, value),
        name,
        value,
      );
      return [name, value];
    },

    async call() {
      const name = dice.weighted({ ...CALLS, ...RARE_CALLS });
      const moves = Array.from({ length: dice.pick([1, 1, 3]) }, () => move(dice)).join(' ');
      await element.evaluate(call, name, moves);
      return name === 'play' ? [name, moves] : [name];
    },
  };

  return async (targets) => {
    const kind = dice.weighted(KINDS);
    return `${kind} ${JSON.stringify(await steps[kind](targets))}`;
  };
}
