import type { Ruleset } from '../../engine/ruleset.js';
import { rulesOf } from '../../games/stock-and-waste/ruleset.js';
import { WEIGHTS } from './weights.js';

/** The names of a style's numbers, in the order of weights.ts. docs/coach.md explains each. */
export const TERMS = [
  'reach',
  'detour',
  'haste',
  'progress',
  'opening',
  'takeBack',
  'variety',
  'spareColumn',
  'inColumn',
  'lowInColumn',
  'usedColumn',
  'lowAtBottom',
  'unseated',
  'lowUnseated',
  'onLower',
  'onLowerOfSuit',
  'unjoined',
  'faceDown',
  'deepFaceDown',
  'inReserve',
  'lowInReserve',
  'inWaste',
  'onLowerInWaste',
  'redeal',
  'soonEarly',
  'soonLate',
  'finallyEarly',
  'finallyLate',
  'noSpare',
  'lowEarly',
  'waitEarly',
  'whim',
] as const;

/** How far a player looks, and what each drawback of a position costs it, in whole points. */
export type Style = Record<(typeof TERMS)[number], number>;

export function styleFrom(weights: number[]): Style {
  return Object.fromEntries(TERMS.map((term, index) => [term, weights[index] ?? 0])) as Style;
}

/** The built-in game that is played most like this one. */
export function modelOf(ruleset: Ruleset): string {
  if (ruleset.family !== 'stock-and-waste') return ruleset.id;
  const { build, redeals, runsMove, turn, columns } = rulesOf({ ruleset });
  if (redeals === 'unlimited') return turn > 1 ? 'klondike-draw-three' : 'klondike';
  if (redeals) return 'chinaman';
  if (build !== 'same-suit') return 'thumb-and-pouch';
  return Math.max(...columns) > 1 ? 'forty-thieves' : runsMove ? 'threes-company' : 'deuces';
}

export function styleOf(ruleset: Ruleset): Style {
  return styleFrom(WEIGHTS[modelOf(ruleset)]);
}
