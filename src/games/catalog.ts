import { demand, isObject, quote } from '../engine/checks.js';
import { NotLoaded, OnDemand } from '../engine/on-demand.js';
import type { GameTitle, Ruleset } from '../engine/ruleset.js';
import { ENTRIES, type Entry, type Families } from './built-in.js';
import type { ExtendedRules, Rules } from './rules.js';
import { SOLVED_SEEDS } from './solved-seeds.js';
import { stockAndWaste } from './stock-and-waste/ruleset.js';

export const DEFAULT_VARIANT = 'threes-company';
export const MAX_VARIANT_LENGTH = 200;

let builtIn = ENTRIES;
let hostGames: Entry[] = [];

export const moreFamilies = new OnDemand<Families>();

/** Each is called after a game is defined, or its rules are loaded. */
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
  return isHostId(id) && builtIn.some((game) => game.id === id);
}

export function isBuiltIn(game: GameTitle): boolean {
  return builtIn.includes(game);
}

export function hasRules(game: GameTitle): game is Ruleset {
  return 'deal' in game;
}

/** The id of a game as codes and messages give it. */
export function shownIdOf({ id, shownId }: GameTitle): string {
  return shownId ?? id;
}

/** The game with this id or, failing that, this display name. A host's own stands in for ours. */
export function findGame(
  name: unknown,
  games: readonly GameTitle[] = [...hostGames, ...builtIn],
): GameTitle | undefined {
  if (typeof name !== 'string' || name.length > MAX_VARIANT_LENGTH) return undefined;
  const wanted = simplify(name);
  return (
    games.find((game) => simplify(game.id) === wanted) ??
    games.find((game) => simplify(game.name) === wanted)
  );
}

/** The same, if the game's rules are at hand. */
export function findRuleset(name: unknown): Ruleset | undefined {
  const game = findGame(name);
  return game && hasRules(game) ? game : undefined;
}

/** Every game that can be played, in the order of the menu. */
export function allGames(): GameTitle[] {
  return [...builtIn.filter(({ id }) => !isHostId(id)), ...hostGames];
}

export function requireGame(name: unknown): GameTitle {
  const game = findGame(name);
  if (game) return game;
  demand(
    typeof name !== 'string' || name.length <= MAX_VARIANT_LENGTH,
    `A variant's name has at most ${MAX_VARIANT_LENGTH} characters, and ${quote(name)} has more.`,
  );
  const known = allGames().map(shownIdOf);
  throw new Error(`Unknown variant ${quote(name)}. The known ones are ${known.join(', ')}.`);
}

export function requireRuleset(name: unknown): Ruleset {
  const game = requireGame(name);
  if (hasRules(game)) return game;
  throw new NotLoaded(moreFamilies);
}

function noteChange(): void {
  const families = moreFamilies.loaded;
  const withRules = (entry: Entry): Entry => (families && entry.make?.(families)) ?? entry;
  builtIn = builtIn.map(withRules);
  hostGames = hostGames.map(withRules);
  for (const watcher of [...catalogWatchers]) watcher();
}

/** Gives their rules to the games that have only had titles. */
export function addFamilies(loaded: Families): void {
  moreFamilies.loaded = loaded;
  Object.assign(SOLVED_SEEDS, loaded.MORE_SOLVED_SEEDS);
  noteChange();
}

function extended(id: string, { extends: name, ...changes }: ExtendedRules): Entry {
  const bases = builtIn.filter((game) => game.extend);
  const base = findGame(name, bases);
  demand(base, `extends must be one of ${bases.map(shownIdOf).join(', ')}, not ${quote(name)}.`);
  // A game is never listed under the name of the one that it starts from.
  return base.extend!(id, { ...changes, name: changes.name });
}

/** Adds a game of the host's own. Throws, naming the cause, if the rules cannot work. */
export function defineVariant(id: string, rules: Rules | ExtendedRules): void {
  demand(
    typeof id === 'string' && /^[a-z\d][a-z\d-]{0,59}$/.test(id),
    `An id is 1 to 60 lower-case letters, digits and hyphens, not ${quote(id)}.`,
  );
  demand(!isHostId(id), `The id ${quote(id)} is already taken.`);
  const isExtended = isObject(rules as unknown) && 'extends' in rules;
  hostGames.push(isExtended ? extended(id, rules) : stockAndWaste(id, 'host', rules));
  noteChange();
}
