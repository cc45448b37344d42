// npx tsx bench/solver.ts [--quick] [--scale N] [PART...]
// Prints the tables of docs/solver.md. Times are CPU time, so other programs disturb them less.
// A part is a game's id, `numbered` (FreeCell beside its peer), `steps` or `verdicts`.

import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { BUILT_IN } from '../src/games/all.js';
import { benchFreeCell } from './solver/freecell.js';
import { benchGames } from './solver/games.js';
import { benchSteps } from './solver/steps.js';
import { benchVerdicts } from './solver/verdicts.js';

const PARTS = [...BUILT_IN.map(({ id }) => id), 'numbered', 'steps', 'verdicts'];

const { values: options, positionals } = parseArgs({
  options: { quick: { type: 'boolean' }, scale: { type: 'string' } },
  allowPositionals: true,
});
const scale = Number(options.scale ?? (options.quick ? 0.1 : 1));
const parts = positionals.length ? positionals : PARTS;
const stray = parts.find((part) => !PARTS.includes(part));
if (stray) throw new Error(`There is no part "${stray}". The parts are ${PARTS.join(', ')}.`);
if (!(scale >= 0.1)) throw new Error(`--scale must be a number from 0.1, not "${options.scale}".`);

console.log(`Solver: Node ${process.version}, ${cpus()[0].model}.`);
benchGames(scale, parts);
if (parts.includes('numbered')) benchFreeCell(1000 * scale);
if (parts.includes('steps')) benchSteps();
if (parts.includes('verdicts') && !benchVerdicts(scale)) process.exitCode = 1;
