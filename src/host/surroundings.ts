import type { Surroundings } from '../game/surroundings.js';

/** Without the letters that are mistaken for digits, since players read seeds to each other. */
const SEED_SIGNS = '23456789abcdefghijkmnpqrstuvwxyz';
const SEED_LENGTH = 9;

function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SEED_LENGTH));
  return Array.from(bytes, (byte) => SEED_SIGNS[byte % SEED_SIGNS.length]).join('');
}

export function browserSurroundings(mayStore: () => boolean): Surroundings {
  return {
    now: () => performance.now(),
    date: () => new Date(),
    randomSeed,
    storage: () => (mayStore() ? localStorage : undefined),
  };
}
