import type { SeedList } from './seed-lists.js';

export const SOLVED_SEEDS: Record<string, SeedList> = {};
