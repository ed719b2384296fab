module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  transform: { '^.+\\.tsx?$': 'ts-jest' },
  // A guard against hangs, not a measure of speed: that is the benchmark's job.
  testTimeout: 120_000,
};
