import type { Ruleset } from '../../src/engine/ruleset.js';

const YEAR = 366;

interface Plan {
  days: number;
  /** Longer blocks make a shorter list, but a letter should win one block in eight or more. */
  blockSize: number;
  /** Only deals won within this many steps are listed, so that a first hint comes promptly. */
  steps: number;
  /** The letters to try, in order. */
  alphabet: string;
  firstNumber: number;
  /** Whether the wins are kept as a fixture, because finding them all again would be slow. */
  keepsLines: boolean;
}

const DEFAULT_PLAN: Plan = {
  days: YEAR,
  blockSize: 1,
  steps: 10_000,
  // Letters that are common in minified code come first, as they compress best.
  alphabet: 'etnsriaolcdhupmfgbvywkxjzqETNSRIAOLCDHUPMFGBVYWKXJZQ',
  firstNumber: 0,
  keepsLines: false,
};

const PLANS: Record<string, Partial<Plan>> = {
  'threes-company': { days: 2 * YEAR, blockSize: 6, steps: 30_000 },
  'thumb-and-pouch': { days: 1461, blockSize: 487, steps: 30_000 },
  klondike: { days: 2 * YEAR, blockSize: 12, steps: 30_000 },
  'klondike-draw-three': { blockSize: 3, steps: 5000 },
  chinaman: { blockSize: 10 },
  freecell: { blockSize: 61, alphabet: '0123456789', firstNumber: 1000 },
  'spider-one-suit': { blockSize: 61, steps: 5000 },
  'spider-two-suits': { blockSize: 6, steps: 5000 },
  spider: { steps: 25_000, keepsLines: true },
  // Few of its deals are won quickly, so each costs a letter of its own.
  'forty-thieves': { days: YEAR / 3 },
  deuces: { blockSize: 3 },
  'klondike-vegas': { blockSize: 4, steps: 20_000 },
  yukon: { blockSize: 8, steps: 15_000 },
  pyramid: { blockSize: 6, steps: 2000 },
  tripeaks: { blockSize: 46, steps: 2000 },
  golf: { blockSize: 3, steps: 5000 },
};

export function planFor({ id }: Ruleset): Plan {
  return { ...DEFAULT_PLAN, ...PLANS[id] };
}
