import { demand, quote } from '../engine/checks.js';
import type { Ruleset } from '../engine/ruleset.js';
import { BUILT_IN, RESERVED_IDS } from './built-in.js';
import { checkRules, type Rules } from './stock-and-waste/rules.js';
import { stockAndWaste } from './stock-and-waste/ruleset.js';

export const DEFAULT_VARIANT = 'threes-company';
export const MAX_VARIANT_LENGTH = 200;

const hostGames: Ruleset[] = [];
const reservedGames = BUILT_IN.filter(({ id }) => RESERVED_IDS.includes(id));

/** Each is called after a game is defined. */
export const catalogWatchers = new Set<() => void>();

/** Reduces an id or a display name to the form in which the two are compared. */
function simplify(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[\s_,'’-]/g, '');
}

function findAmong(games: readonly Ruleset[], name: string): Ruleset | undefined {
  const wanted = simplify(name);
  return (
    games.find((game) => simplify(game.id) === wanted) ??
    games.find((game) => simplify(game.name) === wanted)
  );
}

/** The game with this id or display name. A host's own outranks a built-in that is not reserved. */
export function findRuleset(name: unknown): Ruleset | undefined {
  if (typeof name !== 'string' || name.length > MAX_VARIANT_LENGTH) return undefined;
  return findAmong([...reservedGames, ...hostGames], name) ?? findAmong(BUILT_IN, name);
}

/** Every game that can be played, in the order of the menu. */
export function allRulesets(): Ruleset[] {
  return [
    ...BUILT_IN.filter(({ id }) => !findAmong(hostGames, id) || RESERVED_IDS.includes(id)),
    ...hostGames,
  ];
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
  demand(!findAmong([...reservedGames, ...hostGames], id), `The id ${quote(id)} is already taken.`);
  hostGames.push(stockAndWaste(id, 'host', checkRules(rules)));
  for (const watcher of [...catalogWatchers]) watcher();
}
