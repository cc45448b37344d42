// Makes the coach's numbers again. Nothing in it is random, so the same code gives the same files.
//
//   tsx scripts/tune-coach.ts weights [GAME...]   tunes the fair player
//   tsx scripts/tune-coach.ts tiers [GAME...]     sets the bounds between the tiers; run it second
//   tsx scripts/tune-coach.ts lists [GAME...]     rates the listed seeds; run it last

import { writeFileSync } from 'node:fs';
import type { Ruleset } from '../src/engine/ruleset.js';
import { BUILT_IN } from '../src/games/all.js';
import { requireRuleset } from '../src/games/catalog.js';
import { LISTED_TIERS } from '../src/solvers/coach/listed-tiers.js';
import { TIER_BOUNDS } from '../src/solvers/coach/tier-bounds.js';
import { suitsTunedPlayer } from '../src/solvers/coach/tuned-player.js';
import { WEIGHTS } from '../src/solvers/coach/weights.js';
import { listedTiers, tierBounds } from './coach/tier-bounds.js';
import { tuneWeights } from './coach/tune-weights.js';

interface GeneratedFile {
  file: string;
  name: string;
  comment: string;
  rows: Record<string, number[]>;
  games: readonly Ruleset[];
  make: (ruleset: Ruleset) => number[];
}

/** Games in which a random deal takes too long to prove, so that tiers come from their lists. */
const SLOW_TO_PROVE = ['forty-thieves', 'spider', 'spider-two-suits'];

const FILES: Record<string, GeneratedFile> = {
  weights: {
    file: 'weights.ts',
    name: 'WEIGHTS',
    comment: 'Each row follows `TERMS` in style.ts.',
    rows: WEIGHTS,
    games: BUILT_IN.filter(suitsTunedPlayer),
    make: tuneWeights,
  },
  tiers: {
    file: 'tier-bounds.ts',
    name: 'TIER_BOUNDS',
    comment: 'Each row is the ease from which a deal is medium, and from which it is easy.',
    rows: TIER_BOUNDS,
    games: BUILT_IN,
    make: tierBounds,
  },
  lists: {
    file: 'listed-tiers.ts',
    name: 'LISTED_TIERS',
    comment: 'Each row has the place in `TIERS` of every seed in the game’s list.',
    rows: LISTED_TIERS,
    games: SLOW_TO_PROVE.map(requireRuleset),
    make: listedTiers,
  },
};

function write({ file, name, comment, rows }: GeneratedFile): void {
  const lines = [
    '// Made by scripts/tune-coach.ts.',
    '',
    `/** ${comment} */`,
    '// prettier-ignore',
    `export const ${name}: Record<string, number[]> = {`,
    ...Object.entries(rows).map(([id, row]) => `  '${id}': [${row.join(', ')}],`),
    '};\n',
  ];
  writeFileSync(`src/solvers/coach/${file}`, lines.join('\n'));
}

const [what, ...games] = process.argv.slice(2);
if (!Object.hasOwn(FILES, what)) throw new Error('Say what to make: weights, tiers or lists.');
const target = FILES[what];
for (const ruleset of games.length ? games.map(requireRuleset) : target.games) {
  if (!target.games.includes(ruleset)) throw new Error(`${ruleset.name} has no ${what} to make.`);
  target.rows[ruleset.id] = target.make(ruleset);
  console.log(ruleset.id, target.rows[ruleset.id].join(' '));
  write(target);
}
