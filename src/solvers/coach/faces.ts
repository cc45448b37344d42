import { heightOf, rankAt, SUITS, type Card } from '../../engine/cards.js';
import type { Pile } from '../../engine/piles.js';
import type { Ruleset } from '../../engine/ruleset.js';

/** A card as a number: four times its height above the base rank, plus its suit. */
export type Face = number;

/** What an empty pile shows. */
export const NOTHING = 52;
export const UNSEEN = 53;

/** How a card lies on another in a column: 0 if it could not have been put there. */
export type Link = number;
export const SEATED = 1;
/** Seated, and the two move together. */
export const JOINED = 2;

export function faceOf(card: Card, { baseRank }: Ruleset): Face {
  return heightOf(card, baseRank) * 4 + SUITS.indexOf(card[1]);
}

const known = new WeakMap<Ruleset, Uint8Array>();

/** The link of each face to each face below it, at `face * 64 + below`, as the game's rules say. */
export function linksOf(ruleset: Ruleset): Uint8Array {
  if (known.has(ruleset)) return known.get(ruleset)!;
  const links = new Uint8Array(64 * 64);
  const cardOf = (face: Face): Card => rankAt(face >> 2, ruleset.baseRank) + SUITS[face & 3];
  const columnOf = (...faces: Face[]): Pile => ({
    ...ruleset.places.at(-1)!,
    pieces: faces.map((face) => ({ id: 0, card: cardOf(face) })),
    hidden: 0,
  });
  for (let face = 0; face < NOTHING; face++) {
    links[face * 64 + NOTHING] = Number(ruleset.accepts(columnOf(), cardOf(face)));
    const nextRank = (face | 3) + 1;
    for (let below = nextRank; below < Math.min(nextRank + 4, NOTHING); below++) {
      if (ruleset.accepts(columnOf(below), cardOf(face))) {
        links[face * 64 + below] = ruleset.liftable(columnOf(below, face));
      }
    }
  }
  known.set(ruleset, links);
  return links;
}
