// npx tsx scripts/solved-seeds.ts            makes a list for each built-in game that has none
// npx tsx scripts/solved-seeds.ts --verify   wins every listed deal again
//
// A list settles the daily deals, so one that exists is never rewritten. Nothing here reads a
// clock: the outcome is the same on every machine.

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BUILT_IN } from '../src/games/built-in.js';
import { deal } from '../src/engine.js';
import { decide } from '../src/solvers/decide.js';
import { requireRuleset } from '../src/games/catalog.js';
import { listedSeed } from '../src/games/seed-lists.js';
import { SOLVED_SEEDS, type SeedList } from '../src/games/solved-seeds.js';
import { limitSteps } from '../src/solvers/steps.js';

const LISTS_FILE = new URL('../src/games/solved-seeds.ts', import.meta.url);
/** Letters that are common in minified code come first, as they compress best. */
const LETTERS = 'etnsriaolcdhupmfgbvywkxjzqETNSRIAOLCDHUPMFGBVYWKXJZQ';
const YEAR = 366;

interface Plan {
  days: number;
  /** Longer blocks make a shorter list, but a letter should win one block in eight or more. */
  blockSize: number;
  /** Only deals won within this many steps are listed, so that a first hint comes promptly. */
  steps: number;
}

const DEFAULT_PLAN: Plan = { days: YEAR, blockSize: 1, steps: 10_000 };
const PLANS: Record<string, Partial<Plan>> = {
  'threes-company': { days: 2 * YEAR, blockSize: 6, steps: 30_000 },
  'thumb-and-pouch': { days: 1461, blockSize: 487, steps: 30_000 },
  klondike: { days: 2 * YEAR, blockSize: 12, steps: 30_000 },
  chinaman: { blockSize: 10 },
  // Few of its deals are won quickly, so each costs a letter of its own.
  'forty-thieves': { days: YEAR / 3 },
  deuces: { blockSize: 3 },
};

/** `decide` replays its line through the engine before it says `winnable`. */
function isWonWithin(steps: number, variantId: string, seed: string): boolean {
  const search = limitSteps(decide(deal(variantId, seed)), steps);
  let step = search.next();
  while (!step.done) step = search.next();
  return step.value?.verdict === 'winnable';
}

function makeList(variantId: string): SeedList {
  const { days, blockSize, steps } = { ...DEFAULT_PLAN, ...PLANS[variantId] };
  let letters = '';
  for (let first = 0; first < days; first += blockSize) {
    const numbers = Array.from({ length: blockSize }, (_, offset) => first + offset);
    const letter = [...LETTERS].find((candidate) =>
      numbers.every((number) => isWonWithin(steps, variantId, number + candidate)),
    );
    if (!letter) throw new Error(`No letter wins ${variantId} from ${first}: use shorter blocks.`);
    letters += letter;
  }
  return [blockSize, letters];
}

function writeLists(): void {
  const entries = Object.entries(SOLVED_SEEDS).map(
    ([id, [blockSize, letters]]) => `  '${id}': [${blockSize}, '${letters}'],\n`,
  );
  writeFileSync(
    LISTS_FILE,
    `// Made by scripts/solved-seeds.ts. Any change to a list, even to its length, changes daily deals.

import type { SeedList } from './seed-lists.js';

// prettier-ignore
export const SOLVED_SEEDS: Record<string, SeedList> = {
${entries.join('')}};
`,
  );
}

function makeMissingLists(): void {
  for (const variantId of BUILT_IN.map(({ id }) => id)) {
    if (variantId in SOLVED_SEEDS) continue;
    SOLVED_SEEDS[variantId] = makeList(variantId);
    writeLists();
    console.log(`${variantId}: listed.`);
  }
}

function verifyLists(): void {
  for (const variantId of BUILT_IN.map(({ id }) => id)) {
    const [blockSize, letters] = SOLVED_SEEDS[variantId] ?? [0, ''];
    const length = blockSize * letters.length;
    const seeds = Array.from({ length }, (_, index) =>
      listedSeed(requireRuleset(variantId), index)!,
    );
    const unproven = seeds.filter((seed) => !isWonWithin(Infinity, variantId, seed));
    console.log(`${variantId}: won ${length - unproven.length} of ${length} listed deals.`);
    if (unproven.length) console.error(`Not won: ${unproven.join(', ')}.`);
    const days = PLANS[variantId]?.days ?? DEFAULT_PLAN.days;
    if (length < days) console.error(`The list needs at least ${days} deals.`);
    if (unproven.length || length < days) process.exitCode = 1;
  }
}

if (parseArgs({ options: { verify: { type: 'boolean' } } }).values.verify) verifyLists();
else makeMissingLists();
