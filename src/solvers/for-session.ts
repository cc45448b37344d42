// All that a session loads on demand.

export { fairAdvice, rateDeal, seedOfTier, winChance } from './coach/index.js';
export { quickWinnableSeed, searchWinnableSeed } from './deals.js';
export { decideWithin } from './decide.js';
