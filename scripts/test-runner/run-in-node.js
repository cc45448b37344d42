import { execFile } from 'node:child_process';

/** Runs Node, and reads each total from its output. The output is held back for the summary. */
function run(args, patterns) {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      const [passed, failed, skipped] = patterns.map((total) =>
        Number(total.exec(stdout)?.[1] ?? 0),
      );
      // A file that cannot load has no failed test to show for it.
      resolve({ passed, failed: failed || (error ? 1 : 0), skipped, output: stdout + stderr });
    });
  });
}

export function runWithMocha(files) {
  return run(
    ['node_modules/mocha/bin/mocha.js', '--reporter=dot', '--exit', ...files],
    [/^ +(\d+) passing/m, /^ +(\d+) failing/m, /^ +(\d+) pending/m],
  );
}

export function runWithNodeTest(files) {
  return run(
    ['--test', '--test-reporter=spec', ...files],
    [/^ℹ pass (\d+)/m, /^ℹ fail (\d+)/m, /^ℹ skipped (\d+)/m],
  );
}
