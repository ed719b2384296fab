const { require: requireTypeScript } = require('tsx/cjs/api');

const { unmetNeeds } = requireTypeScript('./test/support/needs.ts', __filename);

module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: unmetNeeds().map(({ ending }) => `\\.${ending}\\.test\\.ts$`),
  transform: { '^.+\\.tsx?$': ['ts-jest', { tsconfig: { module: 'commonjs' } }] },
  globalSetup: '<rootDir>/test/support/before-all.ts',
  globalTeardown: '<rootDir>/test/support/after-all.ts',
  setupFilesAfterEnv: ['<rootDir>/test/support/every-response.ts'],
  // Jest would leave one core idle, which is half of a small machine.
  maxWorkers: '100%',
  // Looking up a global through Jest's sandbox is slow enough to dominate the engines' loops.
  sandboxInjectedGlobals: [
    'Array',
    'Infinity',
    'JSON',
    'Map',
    'Math',
    'Number',
    'Object',
    'Set',
    'String',
  ],
  // A guard against hangs, not a measure of speed: that is the benchmark's job.
  testTimeout: 120_000,
};
