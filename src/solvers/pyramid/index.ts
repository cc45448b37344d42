import { searchClearing } from '../clearing/search.js';
import type { Solver } from '../search.js';
import { PyramidGame } from './game.js';
import { isGame } from '../more-families.js';

export const pyramidSolver: Solver = {
  isSoundFor: ({ ruleset }) => isGame(ruleset, 'pyramid'),
  search: (position) => searchClearing(position, new PyramidGame(position)),
};
