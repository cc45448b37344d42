import { startTestRunner } from '@web/test-runner';

function testsOf(suite) {
  return suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : [];
}

function totalsOf(sessions) {
  const totals = { passed: 0, failed: 0, skipped: 0 };
  for (const session of sessions) {
    const failedBefore = totals.failed;
    for (const test of testsOf(session.testResults)) {
      totals[test.skipped ? 'skipped' : test.passed ? 'passed' : 'failed']++;
    }
    // A file that cannot load, or whose hook throws, has no failed test to show for it.
    if (!session.passed && totals.failed === failedBefore) totals.failed++;
  }
  return totals;
}

/** Runs files as web-test-runner.config.js says, and gives their totals. */
export async function runInBrowser(files, { watch }) {
  const runner = await startTestRunner({
    argv: [...files, ...(watch ? ['--watch'] : [])],
    autoExitProcess: false,
  });
  process.once('SIGINT', () => runner.stop()).once('SIGTERM', () => runner.stop());
  await new Promise((resolve) => runner.on('stopped', resolve));
  return totalsOf(runner.sessions.all());
}
