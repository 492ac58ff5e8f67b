/** These install more than `npm test` does or depend on the machine, so they run only when named. */
const ON_REQUEST = ['test/looks', 'test/other-browsers', 'test/package', 'test/frameworks'];
const IN_CHROMIUM = ['test/browser', 'test/looks', 'test/package', 'test/frameworks'];

const isNamed = (folder) => process.argv.some((arg) => arg.replaceAll('\\', '/').includes(folder));
const pathOf = (folder) => `<rootDir>/${folder}/`;
const skipped = ON_REQUEST.filter((folder) => !isNamed(folder));

const shared = {
  testMatch: ['**/*.test.{js,ts}'],
  transform: {
    '\\.[jt]s$': ['@swc/jest', { jsc: { target: 'es2022', parser: { syntax: 'typescript' } } }],
  },
};

export default {
  projects: [
    {
      ...shared,
      roots: [pathOf('test')],
      testPathIgnorePatterns: [...IN_CHROMIUM, ...skipped].map(pathOf),
      // In Jest's sandbox each use of a global is slow, and the searches use these in their inner loops.
      sandboxInjectedGlobals: ['Math', 'Array', 'Number'],
    },
    {
      ...shared,
      roots: IN_CHROMIUM.map(pathOf),
      testPathIgnorePatterns: skipped.map(pathOf),
      // It is published only as an ES module.
      transformIgnorePatterns: ['/node_modules/(?!pixelmatch/)'],
      globalSetup: '<rootDir>/test/browser/support/launch.js',
      globalTeardown: '<rootDir>/test/browser/support/close.js',
      testEnvironment: '<rootDir>/test/browser/support/environment.js',
    },
  ],
  testTimeout: 120_000,
  // More than two cores' worth, since a browser test often waits for the next frame.
  maxWorkers: 3,
};
