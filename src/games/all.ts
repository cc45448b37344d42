// For every entry but the lazy one: all the rules, at once.

import type { Ruleset } from '../engine/ruleset.js';
import { addFamilies, allGames, hasRules, isBuiltIn } from './catalog.js';
import * as families from './more/index.js';

addFamilies(families);

/** In the order of the menu. */
export const BUILT_IN: readonly Ruleset[] = allGames().filter(isBuiltIn).filter(hasRules);
