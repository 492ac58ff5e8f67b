export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.{js,ts}'],
  transform: {
    '\\.[jt]s$': ['@swc/jest', { jsc: { target: 'es2022', parser: { syntax: 'typescript' } } }],
  },
  testTimeout: 120_000,
  // Most test files drive a browser of their own.
  maxWorkers: 2,
};
