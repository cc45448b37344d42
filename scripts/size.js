// npm run size -- [--modules]
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { minify } from 'terser';
import { createBuilder } from 'vite';

const FILE = 'dist/solitaire-game.min.js';
const BUDGET_BYTES = 40_000;

const gzippedSize = (code) => gzipSync(code, { level: 9 }).length;

/** What each module adds: how much smaller the whole would gzip without it. */
async function printModules() {
  const builder = await createBuilder({
    mode: 'script',
    logLevel: 'warn',
    build: { write: false },
  });
  const [{ output }] = await builder.build(builder.environments.script);
  const modules = [];
  for (const [path, module] of Object.entries(output[0].modules)) {
    const { code } = await minify(module.code ?? '');
    modules.push({ path: relative('.', path), code });
  }
  const sizeOf = (list) => gzippedSize(list.map(({ code }) => code).join(''));
  const whole = sizeOf(modules);
  const rows = modules.map((module) => ({
    module: module.path,
    minified: Buffer.byteLength(module.code),
    'adds, gzipped': whole - sizeOf(modules.filter((other) => other !== module)),
  }));
  console.table(rows.sort((a, b) => b['adds, gzipped'] - a['adds, gzipped']));
  console.log('Estimates: each module is minified alone, so the names they share stay long.');
}

if (parseArgs({ options: { modules: { type: 'boolean' } } }).values.modules) await printModules();

const script = readFileSync(FILE);
// Node's own deflate comes out a little larger, and so stands in only where there is no gzip.
const size = spawnSync('gzip', ['-9'], { input: script }).stdout?.length || gzippedSize(script);
console.log(`${FILE}: ${script.length} bytes, ${size} at gzip -9, budget ${BUDGET_BYTES}.`);
if (size > BUDGET_BYTES) {
  console.error(`Over budget by ${size - BUDGET_BYTES} bytes.`);
  process.exitCode = 1;
}
