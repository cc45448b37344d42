// npm test -- [--browser chromium|firefox|webkit] [--watch] [files...]
import { parseArgs } from 'node:util';
import { startTestRunner } from '@web/test-runner';

const { values, positionals } = parseArgs({
  options: { browser: { type: 'string' }, watch: { type: 'boolean' } },
  allowPositionals: true,
});
if (values.browser) process.env.TEST_BROWSER = values.browser;

await startTestRunner({ argv: [...positionals, ...(values.watch ? ['--watch'] : [])] });
