import { pyramid } from '../../games/more/pyramid.js';
import { searchClearing } from '../clearing/search.js';
import type { Solver } from '../search.js';
import { PyramidGame } from './game.js';

export const pyramidSolver: Solver = {
  isSoundFor: ({ ruleset }) => ruleset === pyramid,
  search: (position) => searchClearing(position, new PyramidGame(position)),
};
