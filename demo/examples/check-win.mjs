// Checks the `record` of a `win` event. Exits with 0 for a win, and 1 for anything else.
//
// Passing proves that the moves are legal and win the deal that the record names. It does not
// prove who or what found them, or how long that took: the time and the counts are only claims.
import { readFileSync } from 'node:fs';
import { isWon, replay } from 'solitaire-game/engine';

function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

function attempt(step, failure) {
  try {
    return step();
  } catch (error) {
    refuse(`${failure}: ${error.message}`);
  }
}

const [file, variant, seed] = process.argv.slice(2);
if (!file) refuse('Usage: node check-win.mjs <record.json> [variant] [seed]');

const text = attempt(() => readFileSync(file, 'utf8'), `Cannot read ${file}`);
const record = attempt(() => JSON.parse(text), `${file} is not JSON`);
const position = attempt(() => replay(record), `${file} is not a valid record`);

// A layout can be arranged to be one move from a win.
if (record.layout) refuse('The game started from an arranged layout, not from a deal.');
for (const [name, expected] of Object.entries({ variant, seed })) {
  if (expected !== undefined && `${record[name]}` !== expected) {
    refuse(`The ${name} is ${JSON.stringify(record[name])}, not ${JSON.stringify(expected)}.`);
  }
}
if (!isWon(position)) refuse('Every move is legal, but the game is not won.');

const deal = `${record.variant}, seed ${JSON.stringify(record.seed)}`;
console.log(`A win: ${deal}, in ${record.moves.length} moves.`);
