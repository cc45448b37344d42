import { requireRuleset } from '../../src/games/catalog.js';
import { rulesOf } from '../../src/games/stock-and-waste/ruleset.js';

/** The data of a game with a stock and a waste, as `defineVariant` takes it. */
export const rulesFor = (variant: string) => rulesOf({ ruleset: requireRuleset(variant) });
