import { withPieces } from './piles.js';
import { Position } from './position.js';
import type { DealtPile, Ruleset } from './ruleset.js';
import { checkSeed } from './seed.js';

/** Lays cards on a game's places, and numbers them in that order. */
export function positionFrom(ruleset: Ruleset, dealt: DealtPile[], redealsUsed = 0): Position {
  let nextId = 0;
  const piles = ruleset.places.map((place, index) => {
    const { down = [], up = [] } = dealt[index];
    const pieces = [...down, ...up].map((card) => Object.freeze({ id: nextId++, card }));
    return withPieces(place, pieces, down.length);
  });
  return new Position({ ruleset, piles, redealsUsed });
}

/** The starting position for a seed: the same on every machine and in every release. */
export function dealSeed(ruleset: Ruleset, seed: unknown): Position {
  return positionFrom(ruleset, ruleset.deal(checkSeed(seed)));
}

/** Whether the player sees every card from the start. */
export function dealsFaceUp({ draw, longestColumn }: Ruleset): boolean {
  return !draw && !longestColumn.down;
}
