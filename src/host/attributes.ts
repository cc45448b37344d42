import type { Ruleset } from '../engine/ruleset.js';
import { allRulesets, findRuleset } from '../games/catalog.js';
import { THEMES, type Theme } from '../view/board/themes.js';

/** The games that a `games` attribute names. Names that are not defined yet are passed over. */
export function offeredGames(games: unknown): Ruleset[] {
  const list = `${games ?? ''}`.trim().toLowerCase();
  // Commas keep display names whole; ids need only spaces.
  const names = list.split(',').flatMap((name) => (findRuleset(name) ? name : name.split(/\s+/)));
  const variants = (list === 'all' ? allRulesets().map(({ id }) => id) : names).map(findRuleset);
  return [...new Set(variants)].filter((variant) => !!variant);
}

/** Undefined for a name that is no theme. */
export function themeOf(name: unknown): Theme | undefined {
  const wanted = `${name ?? ''}`.trim().toLowerCase() || THEMES[0];
  return THEMES.find((theme) => theme === wanted);
}
