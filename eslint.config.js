import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import { configs as lit } from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Keeps a layer from importing Lit, or from the layers above it. */
function layer(folder, mayImport) {
  const others = `(?!(\\.\\./|${[folder, ...mayImport].join('/|')}/))`;
  const depths = [
    [`src/${folder}/*.ts`, '\\.\\./'],
    [`src/${folder}/*/*.ts`, '\\.\\./\\.\\./'],
  ];
  return depths.map(([files, toSource]) => ({
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: `^lit|^${toSource}${others}` }] }],
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'navigator'],
    },
  }));
}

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
  layer('engine', []),
  layer('solver', ['engine']),
  layer('game', ['engine', 'solver']),
);
