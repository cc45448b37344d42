import { golf, tripeaks } from '../../games/more/golf.js';
import { searchClearing } from '../clearing/search.js';
import type { Solver } from '../search.js';
import { GolfGame } from './game.js';

export const golfSolver: Solver = {
  isSoundFor: ({ ruleset }) => ruleset === golf || ruleset === tripeaks,
  search: (position) => searchClearing(position, new GolfGame(position)),
};
