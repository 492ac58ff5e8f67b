/** These install more than `npm test` does, so they run only when the command names them. */
const ON_REQUEST = ['test/other-browsers', 'test/package', 'test/frameworks'];
const isNamed = (folder) => process.argv.some((arg) => arg.replaceAll('\\', '/').includes(folder));

export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.{js,ts}'],
  testPathIgnorePatterns: ON_REQUEST.filter((folder) => !isNamed(folder)).map(
    (folder) => `<rootDir>/${folder}/`,
  ),
  transform: {
    '\\.[jt]s$': ['@swc/jest', { jsc: { target: 'es2022', parser: { syntax: 'typescript' } } }],
  },
  testTimeout: 120_000,
  // Most test files drive a browser of their own.
  maxWorkers: 2,
};
