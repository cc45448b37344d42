import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { freePort } from './scripts/test-runner/free-port.js';

const args = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];
if (process.getuid?.() === 0) args.push('--no-sandbox');

export default {
  files: 'test/**/*.test.ts',
  port: await freePort(),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Real input goes to the page in front, so only one may be open.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { args } })],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 60_000 } },
};
