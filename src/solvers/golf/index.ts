import { searchClearing } from '../clearing/search.js';
import type { Solver } from '../search.js';
import { GolfGame } from './game.js';
import { isGame } from '../more-families.js';

export const golfSolver: Solver = {
  isSoundFor: ({ ruleset }) => isGame(ruleset, 'golf') || isGame(ruleset, 'tripeaks'),
  search: (position) => searchClearing(position, new GolfGame(position)),
};
