// npx tsx bench/solver.ts [--quick] [--scale N] [--decks FILE] [PART...]
// Prints the tables of docs/solver.md. Times are CPU time, so other programs disturb them less.
// A part is a game's id, `numbered` or `bakers-game` (each beside its peer), `slowest`, `steps` or
// `verdicts`.
// With a file of decks, which DECKS may name too, the part `decks` plays each as Pyramid, TriPeaks and Golf.

import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { BUILT_IN } from '../src/games/all.js';
import { benchBakersGame } from './solver/bakers-game.js';
import { benchDecks } from './solver/decks.js';
import { benchFreeCell } from './solver/freecell.js';
import { benchGames } from './solver/games.js';
import { benchSlowest } from './solver/slowest.js';
import { benchSteps } from './solver/steps.js';
import { benchVerdicts } from './solver/verdicts.js';

const PARTS = [
  ...BUILT_IN.map(({ id }) => id),
  'numbered',
  'bakers-game',
  'decks',
  'slowest',
  'steps',
  'verdicts',
];

const { values: options, positionals } = parseArgs({
  options: {
    quick: { type: 'boolean' },
    scale: { type: 'string' },
    decks: { type: 'string', default: process.env.DECKS ?? '' },
  },
  allowPositionals: true,
});
const scale = Number(options.scale ?? (options.quick ? 0.1 : 1));
const parts = positionals.length ? positionals : PARTS;
const stray = parts.find((part) => !PARTS.includes(part));
if (stray) throw new Error(`There is no part "${stray}". The parts are ${PARTS.join(', ')}.`);
if (!(scale >= 0.1)) throw new Error(`--scale must be a number from 0.1, not "${options.scale}".`);
if (positionals.includes('decks') && !options.decks)
  throw new Error('The part "decks" needs --decks FILE.');

console.log(`Solver: Node ${process.version}, ${cpus()[0].model}.`);
benchGames(scale, parts);
if (parts.includes('numbered')) benchFreeCell(1000 * scale);
if (parts.includes('bakers-game') && !benchBakersGame(200 * scale)) process.exitCode = 1;
if (parts.includes('decks') && options.decks) benchDecks(options.decks);
if (parts.includes('slowest')) benchSlowest(100 * scale);
if (parts.includes('steps')) benchSteps();
if (parts.includes('verdicts') && !benchVerdicts(scale)) process.exitCode = 1;
