// Solvers reach the rules in games/more only through here, so that loading one does not load the other.

import type { Ruleset } from '../engine/ruleset.js';
import { moreFamilies } from '../games/catalog.js';
import type { ColumnRules } from '../games/common.js';

/** Whether it is that very game. A copy may have other rules. */
export function isGame(ruleset: Ruleset, id: 'pyramid' | 'tripeaks' | 'golf'): boolean {
  return ruleset === moreFamilies.loaded?.[id];
}

/** Whether it is won by clearing the tableau. */
export function isClearingGame({ isWon }: Ruleset): boolean {
  return isWon === moreFamilies.loaded?.isCleared;
}

export function yukonRulesOf(ruleset: Ruleset): ColumnRules | undefined {
  return moreFamilies.loaded?.yukonRulesOf(ruleset);
}
