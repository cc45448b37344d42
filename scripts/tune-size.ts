// npm run size:tune -- [tries]
// Looks for an order of the script file's statements that gzips smaller, and records it.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { SCRIPT_FILE, STATEMENT_ORDER_FILE } from './vite/files.ts';
import {
  inWorkingOrder,
  joinStatements,
  splitStatements,
  type Statement,
} from './vite/statements.ts';

const tries = Number(process.argv[2] ?? 10_000);
const LONGEST_RUN = 12;
const SNIPPET_LENGTH = 7;

const below = (limit: number) => Math.floor(Math.random() * limit);
const sizeOf = (order: Statement[]) => gzipSync(joinStatements(order), { level: 9 }).length;

function withRunMoved(order: Statement[]): Statement[] {
  const changed = [...order];
  const run = changed.splice(below(order.length), 1 + below(below(below(LONGEST_RUN) + 1) + 1));
  // Next to a statement with a snippet in common is the likeliest good place.
  const { text } = run[below(run.length)];
  const start = below(text.length);
  const snippet = text.slice(start, start + SNIPPET_LENGTH);
  const places = [...changed.keys()].filter((index) => changed[index].text.includes(snippet));
  changed.splice((places[below(places.length)] ?? below(changed.length)) + below(2), 0, ...run);
  return inWorkingOrder(changed);
}

let best = splitStatements(readFileSync(`dist/${SCRIPT_FILE}`, 'utf8'));
const startingSize = sizeOf(best);
let bestSize = startingSize;
for (let count = 0; count < tries; count++) {
  const candidate = withRunMoved(best);
  const size = sizeOf(candidate);
  if (size <= bestSize) [best, bestSize] = [candidate, size];
}

writeFileSync(STATEMENT_ORDER_FILE, `${best.map(({ key }) => key).join('\n')}\n`);
console.log(`Saved ${startingSize - bestSize} bytes. Build again to use the new order.`);
