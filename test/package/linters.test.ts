import { CHECKOUT, INSTALL_TIME, run, tarballIn, useScratchFolders } from './support';

const scratchFolder = useScratchFolders();
let tarball;

beforeAll(() => {
  tarball = tarballIn(scratchFolder());
}, INSTALL_TIME);

test('publint has nothing to say', () => {
  expect(run(CHECKOUT, 'npx', 'publint', 'run', tarball, '--strict')).toContain('All good!');
});

test('the types resolve as the modules do', () => {
  const report = run(CHECKOUT, 'npx', 'attw', tarball, '--no-definitely-typed');
  // A package with no types at all passes too, with a report that names no entry.
  expect(report).toContain('applet-games/spider-marne');
});
