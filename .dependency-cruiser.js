const { require: requireTypeScript } = require('tsx/cjs/api');

const { GAME_NAMES } = requireTypeScript('./lambda/dialog/state.ts', __filename);

/** From the top down. A layer imports only those below it. */
const LAYERS = [
  'index.ts',
  'skill.ts',
  'turn.ts',
  'alexa/',
  'storage/',
  'languages/',
  'screen/',
  'dialog/',
  'games/',
];

const inLayers = (layers) => `^lambda/(${layers.join('|')})`;
const IN_A_GAME = `^lambda/.*/(${GAME_NAMES.join('|')})/`;

const RULES = [
  { name: 'no-circles', from: {}, to: { circular: true } },
  ...LAYERS.slice(1).map((layer, above) => ({
    name: 'layers-import-downwards',
    from: { path: inLayers([layer]) },
    to: { path: inLayers(LAYERS.slice(0, above + 1)) },
  })),
  {
    name: 'every-file-is-in-a-layer',
    from: {},
    to: { path: '^lambda/', pathNot: inLayers(LAYERS) },
  },
  {
    name: 'lambda-stands-alone',
    from: { path: '^lambda/' },
    to: { pathNot: '^lambda/', dependencyTypes: ['local'] },
  },
  {
    name: 'no-game-imports-another',
    from: { path: IN_A_GAME },
    to: { path: IN_A_GAME, pathNot: '/$1/' },
  },
  {
    // The rules quote the games' constants, and numbers are heard as the dialog's values.
    name: 'languages-hold-only-words',
    from: { path: '^lambda/languages/[^/]+/', pathNot: '/(rules|numbers)[.]ts$' },
    to: { path: inLayers(['screen/', 'dialog/', 'games/']), dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'the-local-alexa-knows-no-game',
    from: { path: '^simulator/(recogniser/|device.ts)' },
    to: { path: '^(lambda|interaction-models)/' },
  },
];

module.exports = {
  forbidden: RULES.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    exclude: ['node_modules', '^(dist|coverage|[.]ask|[.]git|[.]runtimes|[.]types)/'],
    skipAnalysisNotInRules: true,
  },
};
