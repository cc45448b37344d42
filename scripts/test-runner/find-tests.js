import { globSync } from 'tinyglobby';
import {
  IN_BROWSER,
  IN_EVERY_ENGINE,
  IN_NODE,
  ON_REQUEST,
  WHOLE_PAGES,
} from '../../test/folders.js';

const TEST_FILE = /\.test\.(ts|js|mjs)$/;
const folderOf = (file) => file.split('/')[1];

function byDefault({ browser = 'chromium', long, pages }) {
  if (pages) return WHOLE_PAGES.map((folder) => `test/${folder}`);
  if (browser !== 'chromium' && !long) return IN_EVERY_ENGINE;
  const leftOut = long ? ON_REQUEST : [...ON_REQUEST, ...WHOLE_PAGES, 'long'];
  return ['test', ...leftOut.map((folder) => `!test/${folder}`)];
}

/** The test files among some files, folders or globs, listed by where they run. */
export function findTests(patterns, options) {
  const files = globSync(patterns.length ? patterns : byDefault(options))
    .filter((file) => TEST_FILE.test(file))
    .sort();
  const stray = files.find((file) => ![...IN_NODE, ...IN_BROWSER].includes(folderOf(file)));
  if (stray) throw new Error(`test/folders.js does not say what runs ${stray}.`);
  return {
    inNode: files.filter((file) => IN_NODE.includes(folderOf(file))),
    inBrowser: files.filter((file) => IN_BROWSER.includes(folderOf(file))),
  };
}
