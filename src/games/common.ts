// Rules that more than one family has.

import {
  heightOf,
  isRed,
  rankAt,
  SUIT_SIZE,
  SUITS,
  type Card,
  type Piece,
} from '../engine/cards.js';
import { redealsLeft, usesStock } from '../engine/moves.js';
import { topCard, type Pile } from '../engine/piles.js';
import { pilesOf } from '../engine/position.js';
import type { Move, OpenTabletop, Refusal, RuleSentence, Tabletop } from '../engine/ruleset.js';

const SUIT_FITS = {
  'same-suit': (card: Card, below: Card): boolean => card[1] === below[1],
  'other-suit': (card: Card, below: Card): boolean => card[1] !== below[1],
  'other-color': (card: Card, below: Card): boolean => isRed(card) !== isRed(below),
  'any-suit': (): boolean => true,
};

export interface Building {
  readonly baseRank: string;
  readonly build: keyof typeof SUIT_FITS;
}

/** The phrase of the rules that states each way of building. */
export const BUILDING_PHRASES: Record<Building['build'], string> = {
  'same-suit': 'ruleSameSuit',
  'other-suit': 'ruleOtherSuit',
  'other-color': 'ruleOtherColor',
  'any-suit': 'ruleAnySuit',
};

/** How a game's columns are built and started. */
export interface ColumnRules extends Building {
  readonly emptyColumn: 'any' | 'highest';
}

/** Whether `card` may lie on `below` in a column. */
export function buildsOn({ baseRank, build }: Building, card: Card, below: Card): boolean {
  return (
    heightOf(card, baseRank) + 1 === heightOf(below, baseRank) && SUIT_FITS[build](card, below)
  );
}

/** How many face-up cards at the end of a pile are built on one another. */
export function runLength(building: Building, { pieces, hidden }: Pile): number {
  let first = Math.max(hidden, pieces.length - 1);
  while (first > hidden && buildsOn(building, pieces[first].card, pieces[first - 1].card)) first--;
  return pieces.length - first;
}

/** Whether a card fits on a column or a foundation. */
export function fitsPile(rules: ColumnRules, pile: Pile, card: Card): boolean {
  if (pile.kind === 'foundation') return fitsFoundation(rules.baseRank, pile, card);
  if (pile.kind !== 'tableau') return false;
  const top = topCard(pile);
  if (top) return buildsOn(rules, card, top);
  return rules.emptyColumn === 'any' || heightOf(card, rules.baseRank) === SUIT_SIZE - 1;
}

export function emptyColumnRule({ emptyColumn, baseRank }: ColumnRules): RuleSentence {
  return {
    phrase: emptyColumn === 'any' ? 'ruleEmptyAny' : 'ruleEmptyHighest',
    rank: rankAt(SUIT_SIZE - 1, baseRank),
  };
}

/** Paragraphs of rules, in which a sentence with no blanks is given by its key alone. */
export function paragraphs(...lists: (string | RuleSentence)[][]): RuleSentence[][] {
  return lists.map((list) =>
    list.map((each) => (typeof each === 'string' ? { phrase: each } : each)),
  );
}

/** What pressing the stock does, where the first two piles are a stock and a waste. */
export function turnStock(table: Tabletop, count = 1): Move | Refusal {
  const inStock = table.piles[0].pieces.length;
  const inWaste = table.piles[1].pieces.length;
  if (inStock) return { from: 'stock', to: 'waste', count: Math.min(inStock, count) };
  if (!inWaste) return { reason: 'stockEmpty' };
  if (!redealsLeft(table)) return { reason: 'stockSpent' };
  return { from: 'waste', to: 'stock', count: inWaste };
}

/** Carries the cards, and counts a redeal. */
export function usualPlay(table: OpenTabletop, move: Move): void {
  table.carry(move, usesStock(move) ? 'one-by-one' : 'together');
  if (move.to === 'stock') table.redealsUsed++;
}

function fitsFoundation(baseRank: string, foundation: Pile, card: Card): boolean {
  const { pieces } = foundation;
  return heightOf(card, baseRank) === pieces.length && (pieces[0]?.card ?? card)[1] === card[1];
}

/** Foundations take one card at a time, and never each other's. */
export function whyNotHome(from: Pile, count: number): Refusal | undefined {
  if (from.kind === 'foundation') return { reason: 'betweenFoundations' };
  return count > 1 ? { reason: 'oneAtATime' } : undefined;
}

export function allHome({ piles }: Tabletop): boolean {
  return piles.every(({ kind, pieces }) => kind !== 'foundation' || pieces.length === SUIT_SIZE);
}

/** For each suit, the number of cards on its lowest foundation. */
export type HomeCounts = readonly number[];

/** In the order of `SUITS`. */
export function homeCounts(table: Tabletop): HomeCounts {
  const foundations = pilesOf(table, 'foundation');
  return [...SUITS].map((suit) => {
    const sizes = foundations.flatMap(({ pieces }) =>
      pieces[0]?.card[1] === suit ? pieces.length : [],
    );
    return sizes.length < foundations.length / SUITS.length ? 0 : Math.min(...sizes);
  });
}

/** The move home of the lowest card that can go, among those that are `wanted`. */
export function lowestMoveHome(
  table: Tabletop,
  wanted: (card: Card, from: Pile) => boolean = () => true,
): Move | undefined {
  const { baseRank } = table.ruleset;
  const foundations = pilesOf(table, 'foundation');
  const heightsWanted = foundations.map(({ pieces }) => pieces.length);
  let best: Move | undefined;
  let lowest = SUIT_SIZE;
  for (const from of table.piles) {
    const card = from.role.tap === 'play' && topCard(from);
    const height = card ? heightOf(card, baseRank) : SUIT_SIZE;
    if (!card || height >= lowest || !heightsWanted.includes(height)) continue;
    const to = foundations.find(
      (pile) => pile.pieces.length === height && fitsFoundation(baseRank, pile, card),
    );
    if (!to || !wanted(card, from)) continue;
    best = { from: from.id, to: to.id, count: 1 };
    lowest = height;
  }
  return best;
}

/** Home first, then onto a card, then into a cell, then into an empty column. */
export function usualTapMerit(from: Pile, to: Pile, count: number): number {
  if (to.kind === 'foundation') return 4;
  if (to.pieces.length) return 3;
  if (to.kind === 'cell') return 2;
  // Shifting a whole column sideways changes nothing.
  return from.kind === 'tableau' && count === from.pieces.length ? 0 : 1;
}

/** 10 for each card brought home, 5 for each turned up in a column, and 20 off for a redeal. */
export function usualScore(
  score: number,
  before: Tabletop,
  after: Tabletop,
  start: Tabletop,
): number {
  const wasDealtHome = (piece: Piece): boolean =>
    start.piles.some(({ kind, pieces }) => kind === 'foundation' && pieces.includes(piece));
  const worthOf = ({ kind, pieces, hidden }: Pile): number => {
    if (kind === 'foundation') return 10 * pieces.filter((piece) => !wasDealtHome(piece)).length;
    return kind === 'tableau' ? -5 * hidden : 0;
  };
  let points = -20 * (after.redealsUsed - before.redealsUsed);
  for (const [index, pile] of after.piles.entries()) {
    if (pile !== before.piles[index]) points += worthOf(pile) - worthOf(before.piles[index]);
  }
  // No debt is carried, so a later move that scores always shows.
  return Math.max(0, score + points);
}
