import { findVariant, variantIds, type Variant } from '../engine/variants.js';
import { THEMES, type Theme } from '../view/styles/themes.js';

/** The games that a `games` attribute names. Names that are not defined yet are passed over. */
export function offeredGames(games: unknown): Variant[] {
  const list = `${games ?? ''}`.trim().toLowerCase();
  // Commas keep display names whole; ids need only spaces.
  const names = list.split(',').flatMap((name) => (findVariant(name) ? name : name.split(/\s+/)));
  const variants = (list === 'all' ? variantIds() : names).map(findVariant);
  return [...new Set(variants)].filter((variant) => !!variant);
}

/** Undefined for a name that is no theme. */
export function themeOf(name: unknown): Theme | undefined {
  const wanted = `${name ?? ''}`.trim().toLowerCase() || THEMES[0];
  return THEMES.find((theme) => theme === wanted);
}
