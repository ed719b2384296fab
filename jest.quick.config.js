/** `npm test`: short seeded runs, and no test that is slow or needs another program. */
module.exports = {
  globals: { IS_QUICK_TIER: true },
  testPathIgnorePatterns: ['\\.(slow|browser|runtime|hunspell)\\.test\\.ts$'],
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // @exodus/bytes is made of ES modules, which Jest can't load as they are.
  transform: {
    '(\\.tsx?|@exodus/.+\\.js)$': ['ts-jest', { tsconfig: { module: 'commonjs', allowJs: true } }],
  },
  transformIgnorePatterns: ['/node_modules/(?!@exodus/)'],
  testEnvironment: '<rootDir>/test/support/environment.js',
  globalSetup: '<rootDir>/test/support/before-all.ts',
  globalTeardown: '<rootDir>/test/support/after-all.ts',
  setupFilesAfterEnv: ['<rootDir>/test/support/every-response.ts'],
  // Jest would leave one core idle, which is half of a small machine.
  maxWorkers: '100%',
  // Looking up a global through Jest's sandbox is slow enough to dominate the engines' loops.
  sandboxInjectedGlobals: [
    'Array',
    'Boolean',
    'Infinity',
    'JSON',
    'Map',
    'Math',
    'Number',
    'Object',
    'Set',
    'String',
    'parseInt',
  ],
  // A guard against hangs, not a measure of speed: that is the benchmark's job.
  testTimeout: 120_000,
};
