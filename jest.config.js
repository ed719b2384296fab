const { require: requireTypeScript } = require('tsx/cjs/api');
const quick = require('./jest.quick.config');

const { unmetNeeds } = requireTypeScript('./test/support/needs.ts', __filename);
const unmet = unmetNeeds();
// The run's teardown prints this, so that it comes last.
process.env.SKIPPED_TESTS = unmet
  .map(({ ending, note }) => `\nSKIPPED: every *.${ending}.test.ts, for ${note}`)
  .join('\n');

/** `npm run test:slow` and a bare `jest`: every test that can run here, at its full length. */
module.exports = {
  ...quick,
  globals: {},
  testPathIgnorePatterns: unmet.map(({ ending }) => `\\.${ending}\\.test\\.ts$`),
};
