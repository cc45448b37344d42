// Golf, TriPeaks and Pyramid are won by clearing the table, and no move in them can be taken back.

import type { Card } from '../../engine/cards.js';
import type { Position } from '../../engine/position.js';

/** A card, and the one that it is put on. */
export type Play = readonly [card: Card, onto: Card];

/** A position in three numbers, and how it was reached. */
export interface State {
  /** Two words that say which cards are left, in a way that each game settles. */
  readonly low: number;
  readonly high: number;
  /** How far the stock has been turned, below 255. An earlier time allows all that a later does. */
  readonly time: number;
  readonly parent?: State;
  readonly play?: Play;
}

export interface ClearingGame {
  readonly start: State;
  isWon(state: State): boolean;
  /** The state after each play that can be made, with the stock turned no further than it needs. */
  next(state: State): State[];
  /** True only if no win is left. It may take for granted that the parent was not hopeless. */
  isHopeless(state: State): boolean;
}

/** A game, and how far each of its states looks from a win. No unseen card may sway that. */
export type Judge = (position: Position) => [game: ClearingGame, costOf: (state: State) => number];

function stir(word: number, multiplier: number): number {
  const product = Math.imul(word, multiplier);
  return product ^ (product >>> 15);
}

/** The time is left out, so that a table can keep the earliest for each set of cards. */
export function hashOf({ low, high }: State, multiplier: number): number {
  return stir(stir(stir(low, multiplier) + high, multiplier), multiplier);
}

export function playsTo({ parent, play }: State): Play[] {
  return parent ? [...playsTo(parent), play!] : [];
}
