// npx tsx scripts/solved-seeds.ts [GAME...]            makes a list for each game that has none
// npx tsx scripts/solved-seeds.ts --verify [GAME...]   wins every listed deal again
//
// With no game named, it takes all the built-in games.
// A list settles the daily deals, so one that exists is never rewritten. Nothing here reads a
// clock: the outcome is the same on every machine.

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { applyMove, isWon, type Move } from '../src/engine.js';
import { dealSeed } from '../src/engine/deal.js';
import type { Ruleset } from '../src/engine/ruleset.js';
import { BUILT_IN } from '../src/games/all.js';
import { ENTRIES } from '../src/games/built-in.js';
import { requireRuleset } from '../src/games/catalog.js';
import { listedSeeds } from '../src/games/seed-lists.js';
import { SOLVED_SEEDS, type SeedList } from '../src/games/solved-seeds.js';
import { decide } from '../src/solvers/decide.js';
import { limitSteps } from '../src/solvers/steps.js';
import { readLines, writeLines } from './solved-seeds/lines.js';
import { planFor } from './solved-seeds/plans.js';

/** The list of a game whose rules are loaded apart is loaded with them. */
function listsFileOf({ id }: Ruleset): URL {
  const folder = ENTRIES.find((entry) => entry.id === id)!.make ? 'games/more' : 'games';
  return new URL(`../src/${folder}/solved-seeds.ts`, import.meta.url);
}

/** `decide` replays its line through the engine before it says `winnable`. */
function winWithin(steps: number, ruleset: Ruleset, seed: string): Move[] | undefined {
  const search = limitSteps(decide(dealSeed(ruleset, seed)), steps);
  let step = search.next();
  while (!step.done) step = search.next();
  return step.value?.verdict === 'winnable' ? step.value.moves : undefined;
}

function makeList(ruleset: Ruleset): SeedList {
  const { days, blockSize, steps, alphabet, firstNumber, keepsLines } = planFor(ruleset);
  const lines = new Map<string, Move[]>();
  let letters = '';
  for (let first = firstNumber; first < firstNumber + days; first += blockSize) {
    const numbers = Array.from({ length: blockSize }, (_, offset) => first + offset);
    const letter = [...alphabet].find((candidate) =>
      numbers.every((number) => {
        const moves = winWithin(steps, ruleset, number + candidate);
        return moves && lines.set(number + candidate, moves);
      }),
    );
    if (!letter) throw new Error(`No letter wins ${ruleset.id} from ${first}: use shorter blocks.`);
    letters += letter;
  }
  const list: SeedList = [blockSize, letters];
  if (firstNumber) list.push(firstNumber);
  SOLVED_SEEDS[ruleset.id] = list;
  if (keepsLines) writeLines(ruleset, listedSeeds(ruleset), lines);
  return list;
}

function makeMissingLists(games: readonly Ruleset[]): void {
  for (const ruleset of games) {
    if (ruleset.id in SOLVED_SEEDS) continue;
    const list = JSON.stringify(makeList(ruleset)).replaceAll('"', "'").replaceAll(',', ', ');
    const file = listsFileOf(ruleset);
    const source = readFileSync(file, 'utf8');
    writeFileSync(file, source.replace(/};\n$/, `  '${ruleset.id}': ${list},\n};\n`));
    console.log(`${ruleset.id}: listed.`);
  }
}

function verifyLists(games: readonly Ruleset[]): void {
  for (const ruleset of games) {
    const { days, keepsLines } = planFor(ruleset);
    const lines = keepsLines ? readLines(ruleset) : undefined;
    const isProven = (seed: string): boolean =>
      lines
        ? isWon((lines.get(seed) ?? []).reduce(applyMove, dealSeed(ruleset, seed)))
        : !!winWithin(Infinity, ruleset, seed);
    const seeds = listedSeeds(ruleset);
    const unproven = seeds.filter((seed) => !isProven(seed));
    const { length } = seeds;
    console.log(`${ruleset.id}: won ${length - unproven.length} of ${length} listed deals.`);
    if (unproven.length) console.error(`Not won: ${unproven.join(', ')}.`);
    if (length < days) console.error(`The list needs at least ${days} deals.`);
    if (unproven.length || length < days) process.exitCode = 1;
  }
}

const { values: options, positionals } = parseArgs({
  options: { verify: { type: 'boolean' } },
  allowPositionals: true,
});
const games = positionals.length ? positionals.map(requireRuleset) : BUILT_IN;
if (options.verify) verifyLists(games);
else makeMissingLists(games);
