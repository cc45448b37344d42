import { fork } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

/** Runs files with Mocha, and gives their totals. The output is held back for the summary. */
export async function runInNode(files) {
  const args = ['--reporter=scripts/test-runner/mocha-reporter.cjs', ...files];
  const mocha = fork('node_modules/mocha/bin/mocha.js', args, { silent: true });
  let stats = { passes: 0, failures: 0, pending: 0 };
  mocha.on('message', (message) => (stats = message));
  const [[status], ...output] = await Promise.all([
    once(mocha, 'close'),
    text(mocha.stdout),
    text(mocha.stderr),
  ]);
  return {
    passed: stats.passes,
    // A file that cannot load has no failed test to show for it.
    failed: stats.failures || (status === 0 ? 0 : 1),
    skipped: stats.pending,
    output: output.join(''),
  };
}
