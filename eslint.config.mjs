import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const OUTSIDE_LAMBDA = ['simulator', 'interaction-models', 'scripts', 'bench', 'test'];
const ALEXA_SDK = { group: ['ask-sdk*'], message: 'Only the border knows Alexa.' };

/** Keeps `files` from importing the named layers, or anything outside lambda/. */
function layer(files, forbidden, ...others) {
  const names = [...forbidden, ...OUTSIDE_LAMBDA].join('|');
  const upward = {
    regex: `^\\.\\.?/(\\.\\./)*(${names})(/|\\.js$|$)`,
    message: 'Imports point one way: see docs/architecture.md.',
  };
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [upward, ...others] }] },
  };
}

const ABOVE_GAMES = ['index', 'skill', 'alexa', 'dialog', 'speech', 'screen', 'storage'];

export default defineConfig(
  { ignores: ['dist', 'coverage', '.ask'] },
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
    },
  },
  layer(['lambda/**'], []),
  layer(['lambda/skill.ts'], ['index']),
  layer(['lambda/alexa/**', 'lambda/storage/**'], ['index', 'skill']),
  layer(
    ['lambda/dialog/**', 'lambda/speech/**', 'lambda/screen/**'],
    ['skill', 'alexa', 'storage'],
    ALEXA_SDK,
  ),
  layer(['lambda/games/**'], ABOVE_GAMES, ALEXA_SDK),
  layer(['lambda/games/wumpus/**'], [...ABOVE_GAMES, 'labyrinth'], ALEXA_SDK),
  layer(['lambda/games/labyrinth/**'], [...ABOVE_GAMES, 'wumpus'], ALEXA_SDK),
  {
    files: ['lambda/games/**', 'lambda/dialog/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto'],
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
