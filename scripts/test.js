// npm test -- [--browser chromium|firefox|webkit] [--watch] [files or folders...]
import { parseArgs } from 'node:util';
import { findTests } from './test-runner/find-tests.js';
import { runInBrowser } from './test-runner/run-in-browser.js';
import { runWithMocha, runWithNodeTest } from './test-runner/run-in-node.js';

const { values, positionals } = parseArgs({
  options: { browser: { type: 'string' }, watch: { type: 'boolean' } },
  allowPositionals: true,
});
if (values.browser) process.env.TEST_BROWSER = values.browser;

const { browser, mocha, nodeTest } = findTests(positionals);
const onlyBrowser = values.browser || values.watch;
const runs = [
  browser.length && runInBrowser(browser, values),
  !onlyBrowser && mocha.length && runWithMocha(mocha),
  !onlyBrowser && nodeTest.length && runWithNodeTest(nodeTest),
].filter(Boolean);
if (!runs.length) throw new Error(`There are no tests to run in ${positionals.join(', ')}.`);

const results = await Promise.all(runs);
const total = (outcome) => results.reduce((sum, result) => sum + result[outcome], 0);
const summary = [
  ...results.map(({ output }) => output),
  total('skipped') && `${total('skipped')} skipped`,
  `${total('passed')} passed, ${total('failed')} failed\n`,
];
// The browser runner leaves its watchers open, so the process would not end by itself.
process.stdout.write(summary.filter(Boolean).join('\n'), () => process.exit(total('failed') && 1));
