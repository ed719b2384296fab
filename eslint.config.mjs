import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { require as requireTypeScript } from 'tsx/cjs/api';
import tseslint from 'typescript-eslint';
import { layers } from './scripts/lint/layers.mjs';
import { noImportCircles } from './scripts/lint/no-import-circles.mjs';
import { noRawIds } from './scripts/lint/no-raw-ids.mjs';

const { GAME_NAMES } = requireTypeScript('./lambda/dialog/state.ts', import.meta.url);

/** From the top down. A layer imports only those below it, types included. */
const LAYERS = [
  'index.ts',
  'skill.ts',
  'turn.ts',
  'alexa',
  'storage',
  'languages',
  'screen',
  'dialog',
  'games',
];

export default defineConfig(
  { ignores: ['dist', 'coverage', '.ask', '.runtimes'] },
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
    files: ['**/*.{ts,tsx}'],
    plugins: {
      project: {
        rules: { layers, 'no-import-circles': noImportCircles, 'no-raw-ids': noRawIds },
      },
    },
    rules: { 'project/no-import-circles': 'error' },
  },
  {
    files: ['lambda/**/*.ts'],
    rules: {
      // Node 16 has neither.
      'no-restricted-globals': ['error', 'fetch', 'structuredClone'],
      'project/layers': ['error', { layers: LAYERS, games: GAME_NAMES }],
      'no-restricted-syntax': [
        'error',
        {
          selector: `BinaryExpression[operator=/^[!=]==$/]:matches([left.name=/^(game|playing)$/], [left.property.name=/^(game|playing)$/])[right.value=/./][right.raw!='null']`,
          message: 'Choose a game with an exhaustive switch or a typed table.',
        },
      ],
    },
  },
  { files: ['lambda/languages/*/*.ts'], rules: { 'project/no-raw-ids': 'error' } },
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
        'fetch',
        'structuredClone',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['simulator/recogniser/**', 'simulator/device.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/(lambda|interaction-models)/', message: 'Alexa knows no game.' }] },
      ],
    },
  },
);
