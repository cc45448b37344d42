// A player that never looks at a hidden card, and what can be learnt by watching it.

export { fairLine } from './advice.js';
export { findOdds } from './odds.js';
export { listedSeedsOfTier, rateDeal, seedOfTier } from './rating.js';
export { reasonFor } from './reason.js';
export { countUnseen } from './unseen.js';
