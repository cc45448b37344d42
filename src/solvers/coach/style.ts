/** A style's numbers, in the order of weights.ts. docs/internals/coach-methods.md explains each. */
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
