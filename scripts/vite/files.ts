import { readdirSync } from 'node:fs';

export const SCRIPT_FILE = 'solitaire-game.min.js';
export const CLASSIC_FILE = 'solitaire-game.classic.js';
export const EMBED_PAGE = 'embed.html';
export const WORDPRESS_PLUGIN = 'solitaire-game-wordpress.zip';

/** The languages in src/locales, whose files are named by tag: `de`, `pt-BR`. */
export const LANGUAGES = readdirSync('src/locales').flatMap(
  (file) => /^([a-z]{2,3}(?:-\w+)?)\.ts$/.exec(file)?.[1] ?? [],
);

export const CLASSIC_FILES = [CLASSIC_FILE, ...LANGUAGES.map((tag) => `locales/${tag}.classic.js`)];

/** The files in dist that a page loads with a script tag. */
export const SCRIPT_TAG_FILES = [
  SCRIPT_FILE,
  ...LANGUAGES.map((tag) => `locales/${tag}.js`),
  ...CLASSIC_FILES,
];

/** The files in dist that the site offers at its root. */
export const SITE_FILES = [...SCRIPT_TAG_FILES, EMBED_PAGE, WORDPRESS_PLUGIN];
