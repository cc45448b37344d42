// npm run manifest -- [--check]
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { analyzeElement, manifestOf } from './manifest/analyze.js';
import { fillTables } from './manifest/tables.js';

const API_PAGE = 'docs/api.md';
const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

const element = analyzeElement();
const page = fillTables(readFileSync(API_PAGE, 'utf8'), element);
const files = {
  'custom-elements.json': `${JSON.stringify(manifestOf(element), null, 2)}\n`,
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
