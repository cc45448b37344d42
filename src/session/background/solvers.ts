// All that a session loads on demand.

export { listedSeedsOfTier, rateDeal, seedOfTier } from '../../solvers/coach/index.js';
export { quickWinnableSeed, searchWinnableSeed } from '../../solvers/deals.js';
export { runInSlices } from '../../solvers/slices.js';
export { estimateOdds, findHint, lookBack } from '../advice/find-advice.js';
export { findSolution } from '../advice/find-solution.js';
