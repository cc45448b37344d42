import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

const TEST_FILE = /\.test\.(ts|mjs)$/;
/** The tests of real tabs need a screen, and run only when they are named. */
const BY_DEFAULT = ['test', '!test/tabs'];
/** These start first, so that no browser is left alone with one at the end. */
const SLOW = /soak|winning/;

/** A test's imports say what runs it. */
function runnerOf(file) {
  const source = readFileSync(file, 'utf8');
  if (source.includes("from 'node:test'")) return 'nodeTest';
  return source.includes("from 'chai'") ? 'mocha' : 'browser';
}

/** The test files among some files, folders or globs, listed by what runs them. */
export function findTests(patterns) {
  const files = globSync(patterns.length ? patterns : BY_DEFAULT)
    .filter((file) => TEST_FILE.test(file))
    .sort((a, b) => SLOW.test(b) - SLOW.test(a) || a.localeCompare(b));
  const tests = { browser: [], mocha: [], nodeTest: [] };
  for (const file of files) tests[runnerOf(file)].push(file);
  return tests;
}
