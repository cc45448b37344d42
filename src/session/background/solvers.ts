// All that a session loads on demand.

export { rateDeal, seedOfTier, winChance } from '../../solvers/coach/index.js';
export { quickWinnableSeed, searchWinnableSeed } from '../../solvers/deals.js';
export { findBestLine, findFairLine, findTurningPoint, lookBack } from '../advice/find-advice.js';
