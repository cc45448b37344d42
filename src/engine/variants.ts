import { BUILT_IN } from './built-in.js';
import { demand, quote } from './checks.js';
import { checkRules, type Rules } from './rules.js';

export interface Variant extends Rules {
  readonly id: string;
}

export const DEFAULT_VARIANT = 'threes-company';

const variants: Variant[] = Object.entries(BUILT_IN).map(([id, rules]) =>
  Object.freeze({ id, ...checkRules(rules) }),
);

/** Each is called after a game is defined. */
export const variantWatchers = new Set<() => void>();

/** Reduces an id or a display name to the form in which the two are compared. */
function simplify(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[\s_'’-]/g, '');
}

export function findVariant(name: unknown): Variant | undefined {
  if (typeof name !== 'string') return undefined;
  const wanted = simplify(name);
  return (
    variants.find((variant) => simplify(variant.id) === wanted) ??
    variants.find((variant) => simplify(variant.name) === wanted)
  );
}

export function variantIds(): string[] {
  return variants.map((variant) => variant.id);
}

export function requireVariant(name: unknown): Variant {
  const variant = findVariant(name);
  if (variant) return variant;
  throw new Error(`Unknown variant ${quote(name)}. The known ones are ${variantIds().join(', ')}.`);
}

/** Adds a game of the host's own. Throws, naming the cause, if the rules cannot work. */
export function defineVariant(id: string, rules: Rules): void {
  demand(
    typeof id === 'string' && /^[a-z\d][a-z\d-]{0,59}$/.test(id),
    `An id is 1 to 60 lower-case letters, digits and hyphens, not ${quote(id)}.`,
  );
  demand(!findVariant(id), `The id ${quote(id)} is already taken.`);
  variants.push(Object.freeze({ id, ...checkRules(rules) }));
  for (const watcher of [...variantWatchers]) watcher();
}
