import { readdirSync } from 'node:fs';

export const SCRIPT_FILE = 'solitaire-game.min.js';

/** The languages in src/locales, whose files are named by tag: `de`, `pt-BR`. */
export const LANGUAGES = readdirSync('src/locales').flatMap(
  (file) => /^([a-z]{2,3}(?:-\w+)?)\.ts$/.exec(file)?.[1] ?? [],
);

/** The files in dist that a page loads with a script tag. */
export const SCRIPT_TAG_FILES = [SCRIPT_FILE, ...LANGUAGES.map((tag) => `locales/${tag}.js`)];
