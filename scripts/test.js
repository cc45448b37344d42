// npm test -- [--browser chromium|firefox|webkit] [--long | --pages] [--scale small|medium|full]
//             [--watch] [files or folders...]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { findTests } from './test-runner/find-tests.js';
import { runInBrowser } from './test-runner/run-in-browser.js';
import { runInNode } from './test-runner/run-in-node.js';

const { values, positionals } = parseArgs({
  options: {
    browser: { type: 'string' },
    long: { type: 'boolean' },
    pages: { type: 'boolean' },
    scale: { type: 'string' },
    watch: { type: 'boolean' },
  },
  allowPositionals: true,
});
if (values.browser) process.env.TEST_BROWSER = values.browser;
process.env.TEST_SCALE = values.scale ?? (values.long ? 'full' : 'small');

const { inBrowser, inNode } = findTests(positionals, values);
const onlyBrowser = values.browser || values.watch;
const runs = [
  inBrowser.length && runInBrowser(inBrowser, values),
  !onlyBrowser && inNode.length && runInNode(inNode),
].filter(Boolean);
if (!runs.length) throw new Error(`There are no tests to run in ${positionals.join(', ')}.`);

const results = await Promise.all(runs);
const total = (outcome) => results.reduce((sum, result) => sum + result[outcome], 0);
// .ci/run adds these up.
if (process.env.TEST_TOTALS_FILE) {
  writeFileSync(process.env.TEST_TOTALS_FILE, `${total('passed')} ${total('failed')}\n`);
}
const summary = [
  ...results.map(({ output }) => output),
  total('skipped') && `${total('skipped')} skipped`,
  `${total('passed')} passed, ${total('failed')} failed\n`,
];
// The browser runner leaves its watchers open, so the process would not end by itself.
process.stdout.write(summary.filter(Boolean).join('\n'), () => process.exit(total('failed') && 1));
