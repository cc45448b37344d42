import { availableParallelism } from 'node:os';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { bundlePlugin } from './scripts/test-runner/bundle-plugin.js';
import { freePort } from './scripts/test-runner/free-port.js';
import { hostPagesPlugin } from './scripts/test-runner/host-pages-plugin.js';
import { inputPlugin } from './scripts/test-runner/input-plugin.js';
import { launcherFor } from './scripts/test-runner/launcher.js';

const browser = process.env.TEST_BROWSER || 'chromium';
const scale = process.env.TEST_SCALE || 'small';
const copies = Number(process.env.TEST_BROWSER_COPIES) || Math.min(availableParallelism(), 4);

export default {
  port: await freePort(),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: [await launcherFor(browser, copies)],
  plugins: [
    bundlePlugin(),
    // For the demo's pages, which load their source as it is.
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    inputPlugin(),
    hostPagesPlugin(),
  ],
  // Files share an origin, so each starts by clearing what the last one stored.
  testRunnerHtml: (testFramework) => `<!doctype html>
    <html lang="en" data-browser="${browser}" data-scale="${scale}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Tests</title>
        <script>localStorage.clear();</script>
        <script type="module" src="${testFramework}"></script>
      </head>
      <body></body>
    </html>`,
  // These only catch hangs: no test should fail for running on a slow machine.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 1_800_000,
  testFramework: { config: { timeout: 180_000 } },
};
