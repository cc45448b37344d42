import { readdirSync } from 'node:fs';

export const SCRIPT_FILE = 'solitaire-game.min.js';
export const CLASSIC_FILE = 'solitaire-game.classic.js';
export const LAZY_FOLDER = 'lazy';
export const LOADER_FILE = `${LAZY_FOLDER}/solitaire-game.js`;
export const LAZY_ZIP = 'solitaire-game-lazy.zip';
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

/** The scripts of the lazy build, as it now stands in dist. */
export function lazyFiles(): string[] {
  const scripts = readdirSync(`dist/${LAZY_FOLDER}`).filter((file) => file.endsWith('.js'));
  return scripts.map((file) => `${LAZY_FOLDER}/${file}`);
}

/** The files in dist that the site offers at its root. */
export function siteFiles(): string[] {
  return [...SCRIPT_TAG_FILES, ...lazyFiles(), LAZY_ZIP, EMBED_PAGE, WORDPRESS_PLUGIN];
}
