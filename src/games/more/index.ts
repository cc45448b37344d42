// The families that the lazy build fetches only for a page that plays one of them.

export { golf, tripeaks } from './golf.js';
export { pyramid } from './pyramid.js';
export { MORE_SOLVED_SEEDS } from './solved-seeds.js';
export { isCleared } from './spots.js';
export { isSafeHome as isSafeInYukon, yukon, yukonRulesOf } from './yukon.js';
