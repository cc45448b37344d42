function testsOf(suite) {
  return suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : [];
}

/** Ends the output with a plain line, "12 passed, 0 failed". */
export function totalsReporter() {
  return {
    onTestRunFinished({ sessions }) {
      const totals = { passed: 0, failed: 0, skipped: 0 };
      for (const session of sessions) {
        const failedBefore = totals.failed;
        for (const test of testsOf(session.testResults)) {
          totals[test.skipped ? 'skipped' : test.passed ? 'passed' : 'failed']++;
        }
        // A file that cannot load, or whose hook throws, has no failed test to show for it.
        if (!session.passed && totals.failed === failedBefore) totals.failed++;
      }
      this.totals = totals;
    },

    start() {
      // The runner redraws its progress until it exits, which would overwrite an earlier line.
      process.once('exit', () => {
        if (!this.totals) return;
        const { passed, failed, skipped } = this.totals;
        if (skipped) console.log(`${skipped} skipped, as this browser cannot run them`);
        console.log(`${passed} passed, ${failed} failed`);
      });
    },
  };
}
