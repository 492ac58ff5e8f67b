// Runs the search of a-star.js and ours on the same board, and shows how each fared.
// The block keeps these names apart from whatever that file declares.
{
  const rules = window.appletGames.fifteen;
  const puzzle = document.querySelector('fifteen-puzzle');
  const output = document.querySelector('output');
  const runButton = document.querySelector('#run');

  const wish = new URLSearchParams(location.search).get('lang') ?? navigator.language;
  const language = /^fr\b/i.test(wish) ? 'fr' : 'en';
  document.documentElement.lang = language;

  const texts = {
    en: {
      searching: 'Searching…',
      shortest: 'Your solution is a shortest one.',
      longer: 'Your solution is longer than ours.',
      unproved: 'Your solution is as good as ours, which is not proved shortest.',
      gaveUp: 'Your search gave up.',
      astray: 'Your moves do not reach the goal.',
      broken: 'a-star.js did not load: the browser’s console says why.',
    },
    fr: {
      searching: 'Recherche…',
      shortest: 'Votre solution est l’une des plus courtes.',
      longer: 'Votre solution est plus longue que la nôtre.',
      unproved:
        'Votre solution vaut la nôtre, dont il n’est pas prouvé qu’elle est la plus courte.',
      gaveUp: 'Votre recherche a abandonné.',
      astray: 'Vos coups ne mènent pas au but.',
      broken: 'a-star.js ne s’est pas chargé : la console du navigateur dit pourquoi.',
    },
  }[language];

  /** A letter is one move, unless a number follows it: "R2 U" is three. */
  const lengthOf = (moves) =>
    [...moves.matchAll(/[UDLR](\d*)/gi)].reduce((sum, [, count]) => sum + Number(count || 1), 0);

  const showRow = (id, { moves, examined, time } = {}) => {
    const row = document.getElementById(id);
    const cells = { moves: moves ? lengthOf(moves) : null, examined, time };
    for (const [name, value] of Object.entries(cells)) {
      row.querySelector(`.${name}`).textContent = value?.toLocaleString(language) ?? '–';
    }
    const button = row.querySelector('button');
    button.disabled = !moves;
    button.onclick = () => watch(moves);
  };

  const watch = async (moves) => {
    await puzzle.restart();
    puzzle.scrollIntoView({ block: 'nearest' });
    await puzzle.watch(moves);
  };

  const timed = async (search) => {
    const start = performance.now();
    return { ...(await search()), time: Math.round(performance.now() - start) };
  };

  const verdictOn = (board, yours, ours) => {
    if (typeof yours.moves !== 'string') return texts.gaveUp;
    if (!rules.isGoal(rules.play(board, yours.moves))) return texts.astray;
    if (lengthOf(yours.moves) > lengthOf(ours.moves)) return texts.longer;
    return ours.optimal ? texts.shortest : texts.unproved;
  };

  const startingBoard = async () => rules.readBoard(rules.verify(await puzzle.save()).start);

  const compare = async () => {
    if (!window.aStar) return texts.broken;
    const board = await startingBoard();
    const ours = await timed(() => rules.solve(board));
    showRow('ours', ours);
    const yours = await timed(() => window.aStar(structuredClone(board)));
    showRow('yours', yours);
    const verdict = verdictOn(board, yours, ours);
    if (yours.moves) watch(yours.moves);
    return verdict;
  };

  const clear = () => {
    showRow('yours');
    showRow('ours');
    output.value = '';
  };

  runButton.addEventListener('click', async () => {
    clear();
    runButton.disabled = true;
    output.value = texts.searching;
    // A student's error is the most useful thing to show.
    output.value = await compare().catch(String);
    runButton.disabled = false;
  });

  // The table is about one board, which a restart keeps and a shuffle does not.
  let shownStart;
  puzzle.addEventListener('game-start', async () => {
    const start = rules.writeBoard(await startingBoard());
    if (start !== shownStart) clear();
    shownStart = start;
  });
}
