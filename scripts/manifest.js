// npm run manifest -- [--check]
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { fillTables } from './manifest/tables.js';

const SCRATCH = 'node_modules/.cache/manifest';
const API_PAGE = 'docs/api.md';
const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

execSync(`npx cem analyze --quiet --outdir ${SCRATCH}`, { stdio: 'inherit' });
const manifest = readFileSync(`${SCRATCH}/custom-elements.json`, 'utf8');
const [element] = JSON.parse(manifest).modules[0].declarations;
const page = fillTables(readFileSync(API_PAGE, 'utf8'), element);
const files = {
  'custom-elements.json': manifest,
  [API_PAGE]: await format(page, { ...(await resolveConfig(API_PAGE)), filepath: API_PAGE }),
};

for (const [path, text] of Object.entries(files)) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) {
    console.log(`${path} is up to date.`);
  } else if (check) {
    console.error(`${path} is stale. Run: npm run manifest`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, text);
    console.log(`${path} was written.`);
  }
}
