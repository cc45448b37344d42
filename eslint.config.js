import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import { configs as lit } from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layers } from './scripts/eslint-layers.js';

export default defineConfig(
  globalIgnores(['dist', 'site']),
  js.configs.recommended,
  typescript.configs.recommended,
  lit['flat/recommended'],
  wc['flat/recommended'],
  litA11y.configs.recommended,
  prettier,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: [
      '*.{js,ts}',
      'scripts/**',
      'bench/**',
      'test/package/**',
      'test/wordpress/**',
      '**/*.mjs',
    ],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['**/*.cjs'],
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/frameworks/**'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  {
    // The interface adds only typed overloads of addEventListener and removeEventListener.
    files: ['src/solitaire-game.ts'],
    rules: { '@typescript-eslint/no-unsafe-declaration-merging': 'off' },
  },
  layers,
);
