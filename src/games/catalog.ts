import { demand, quote } from '../engine/checks.js';
import type { Ruleset } from '../engine/ruleset.js';
import { BUILT_IN } from './built-in.js';
import type { Rules } from './stock-and-waste/rules.js';
import { stockAndWaste } from './stock-and-waste/ruleset.js';

export const DEFAULT_VARIANT = 'threes-company';
export const MAX_VARIANT_LENGTH = 200;

const hostGames: Ruleset[] = [];

/** Each is called after a game is defined. */
export const catalogWatchers = new Set<() => void>();

/** Reduces an id or a display name to the form in which the two are compared. */
function simplify(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[\s_,'’-]/g, '');
}

function isHostId(id: string): boolean {
  return hostGames.some((game) => simplify(game.id) === simplify(id));
}

/** Whether a host's game has taken the id of one of ours. */
export function hasStandIn(id: string): boolean {
  return isHostId(id) && BUILT_IN.some((game) => game.id === id);
}

/** The game with this id or, failing that, this display name. A host's own stands in for ours. */
export function findRuleset(name: unknown): Ruleset | undefined {
  if (typeof name !== 'string' || name.length > MAX_VARIANT_LENGTH) return undefined;
  const wanted = simplify(name);
  const games = [...hostGames, ...BUILT_IN];
  return (
    games.find((game) => simplify(game.id) === wanted) ??
    games.find((game) => simplify(game.name) === wanted)
  );
}

/** Every game that can be played, in the order of the menu. */
export function allRulesets(): Ruleset[] {
  return [...BUILT_IN.filter(({ id }) => !isHostId(id)), ...hostGames];
}

export function requireRuleset(name: unknown): Ruleset {
  const ruleset = findRuleset(name);
  if (ruleset) return ruleset;
  demand(
    typeof name !== 'string' || name.length <= MAX_VARIANT_LENGTH,
    `A variant's name has at most ${MAX_VARIANT_LENGTH} characters, and ${quote(name)} has more.`,
  );
  const known = allRulesets().map(({ id }) => id);
  throw new Error(`Unknown variant ${quote(name)}. The known ones are ${known.join(', ')}.`);
}

/** Adds a game of the host's own. Throws, naming the cause, if the rules cannot work. */
export function defineVariant(id: string, rules: Rules): void {
  demand(
    typeof id === 'string' && /^[a-z\d][a-z\d-]{0,59}$/.test(id),
    `An id is 1 to 60 lower-case letters, digits and hyphens, not ${quote(id)}.`,
  );
  demand(!isHostId(id), `The id ${quote(id)} is already taken.`);
  hostGames.push(stockAndWaste(id, 'host', rules));
  for (const watcher of [...catalogWatchers]) watcher();
}
