import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { noRawIds } from './scripts/lint/no-raw-ids.mjs';

const NOT_IN_NODE_16 = ['fetch', 'structuredClone'];
const NOT_IN_A_BROWSER = ['process', 'Buffer', 'global', 'setImmediate', '__dirname', '__filename'];

const GAME_BY_NAME = {
  selector: `BinaryExpression[operator=/^[!=]==$/]:matches([left.name=/^(game|playing)$/], [left.property.name=/^(game|playing)$/])[right.value=/./][right.raw!='null']`,
  message: 'Choose a game with an exhaustive switch or a typed table.',
};
const OF_ANY_GAME = '/^(game|known|secret|view|panel|picture)$/';
const GAME_BY_FIELD = {
  selector: `BinaryExpression[operator='in']:matches([right.name=${OF_ANY_GAME}], [right.property.name=${OF_ANY_GAME}])`,
  message: 'Tell a game by its name, not by its fields.',
};

export default defineConfig(
  { ignores: ['dist', 'coverage', '.ask', '.runtimes', '.types'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: { sourceType: 'commonjs', globals: { process: false, __filename: false } },
    // These files are CommonJS, which has no other way to import.
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['test/**'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: 'error',
      // French puts a no-break space before its question marks.
      'no-irregular-whitespace': ['error', { skipTemplates: true }],
    },
  },
  {
    files: ['{simulator,web}/**/*.{ts,tsx}'],
    rules: { 'no-restricted-syntax': ['error', GAME_BY_FIELD] },
  },
  {
    files: ['lambda/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...NOT_IN_NODE_16],
      'no-restricted-syntax': ['error', GAME_BY_NAME, GAME_BY_FIELD],
    },
  },
  {
    // The static site runs these in a browser, but tsc checks them with Node's types.
    files: ['{lambda,interaction-models,simulator}/**/*.ts', 'web/*.ts', 'web/words/**/*.ts'],
    ignores: [
      'lambda/{index.ts,alexa/device-time-zone.ts,storage/dynamo/**}',
      'interaction-models/generate.ts',
      'simulator/{cli/**,file-*.ts}',
      'web/{server,guards}.ts',
    ],
    rules: { 'no-restricted-globals': ['error', ...NOT_IN_NODE_16, ...NOT_IN_A_BROWSER] },
  },
  {
    files: ['lambda/languages/*/**/*.ts', 'web/words/**/*.ts'],
    plugins: { project: { rules: { 'no-raw-ids': noRawIds } } },
    rules: { 'project/no-raw-ids': 'error' },
  },
  {
    files: ['lambda/{languages,screen,dialog,games}/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['ask-sdk*'], message: 'Only the border knows Alexa.' }] },
      ],
    },
  },
  {
    files: ['lambda/games/**', 'lambda/dialog/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'performance',
        'crypto',
        ...NOT_IN_NODE_16,
        ...NOT_IN_A_BROWSER,
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
