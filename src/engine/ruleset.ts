// These types refer to one another, so they share a file.

import type { Card } from './cards.js';
import type { Pile, PileId, PileKind, Place } from './piles.js';

export interface Move {
  from: PileId;
  to: PileId;
  count: number;
  /** For a pair, the pile of the other card, which goes along. */
  with?: PileId;
}

/** Cards lying on a table: all that a rule may look at. */
export interface Tabletop {
  readonly ruleset: Ruleset;
  /** In the order of the ruleset's `places`. */
  readonly piles: readonly Pile[];
  readonly redealsUsed: number;
}

/** A tabletop on which a move is being carried out. */
export interface OpenTabletop extends Tabletop {
  redealsUsed: number;
  /** Moves the last cards of a pile, and turns up any card that they uncover. */
  carry(move: Move, order?: 'together' | 'one-by-one'): void;
  /** Turns up the last card of any pile. */
  turnUp(id: PileId): void;
}

/** Why a player may not do something. Each reason is the key of the phrase that says so. */
export interface Refusal {
  reason:
    | 'faceDown'
    | 'covered'
    | 'notARun'
    | 'staysHome'
    | 'staysOnWaste'
    | 'samePile'
    | 'noFit'
    | 'onlyFromStock'
    | 'oneAtATime'
    | 'betweenFoundations'
    | 'wholeRunsOnly'
    | 'betweenCells'
    | 'cellHoldsOne'
    | 'tooMany'
    | 'stockSpent'
    | 'stockEmpty'
    | 'fillColumns';
  /** The most cards that may move, when there are too many. */
  count?: number;
}

/** One sentence of a game's rules: the key of a phrase, and what fills its blanks. */
export interface RuleSentence {
  phrase: string;
  count?: number;
  rank?: string;
}

/** The cards that one pile starts with, bottom to top. */
export interface DealtPile {
  down?: Card[];
  up?: Card[];
}

/** What is known of a game before its rules have been loaded. */
export interface GameTitle {
  readonly id: string;
  /** What codes and messages call it, where its id will not do. */
  readonly shownId?: string;
  /** The name that players see. */
  readonly name: string;
  /** The heading that the menu lists it under. */
  readonly group: string;
  /** The highest number of a deal, in a game whose players know its deals by number. */
  readonly lastDealNumber?: number;
  /** Whether the score is money, which adds up from game to game. */
  readonly isForMoney?: boolean;
  /** A host's game that differs from this one by some options. Throws if they cannot work. */
  extend?(id: string, changes: object): GameTitle;
}

/**
 * Everything that is particular to one game. A solver that has rules built in takes only the very
 * objects that it was written for, so a copy with one rule changed is a game that it does not know.
 * No rule may depend on a piece's id or on the face of a card that the player has not seen.
 */
export interface Ruleset extends GameTitle {
  readonly pack: readonly Card[];
  /** The rank at the bottom of a foundation. */
  readonly baseRank: string;
  readonly places: readonly Place[];
  /** The kinds of pile that no rule tells apart, so that a search need not try each of them. */
  readonly alike: readonly PileKind[];
  /** Where a card goes when it is put on one that accepts it, taking that card along. */
  readonly pairsGoTo?: PileId;
  /**
   * How often the stock may be made anew. Left out where the idea does not apply. With `Infinity`,
   * no rule of play may tell one redeal from the next.
   */
  readonly redeals?: number;
  /** The most cards that a column can come to hold, face down and face up. */
  readonly longestColumn: { down: number; up: number };
  /** The keys of the phrases that say how the score is counted. */
  readonly scoring: string[];
  /** Whether players of this game expect to see a score. */
  readonly showsScore: boolean;
  /** Whether most people know the rules, so that a newcomer is not pointed to them. */
  readonly isWellKnown: boolean;
  /**
   * Every move is a choice of cards and not of places, so a card that can go by itself is played as
   * it is picked up. Such a game never finishes itself.
   */
  readonly playsOnPick?: boolean;
  /** Cards that show the rules at work, and their caption. Left out where columns are built. */
  readonly example?: { phrase: string; cards: Card[] };

  /** The cards of each place, in order. A seed's deal must never change. */
  deal(seed: string): DealtPile[];
  /** What is wrong with a pile of a layout, beyond what is wrong in any game. */
  layoutFault?(pile: Pile, table: Tabletop): string | undefined;

  /** The most cards that can be lifted from the pile together, once nothing covers it. */
  liftable(pile: Pile): number;
  /** Why more face-up cards than that cannot be. */
  whyNotLift(pile: Pile): Refusal;
  /** Whether the card fits on the pile, wherever it comes from. */
  accepts(pile: Pile, card: Card): boolean;
  /** Why lifted cards cannot go from one pile to another, apart from whether they fit. */
  whyNotPlace(table: Tabletop, from: Pile, to: Pile, count: number): Refusal | undefined;
  /** What pressing the stock does. Left out where there is no stock. */
  draw?(table: Tabletop): Move | Refusal;
  /** Carries out a legal move, and all that follows from it. */
  play(table: OpenTabletop, move: Move): void;

  isWon(table: Tabletop): boolean;
  /** Measures of how far the game has come. A rise in any of them is progress. */
  progress(table: Tabletop): number[];
  /** How much a tap prefers a legal move. A tap never makes one that scores 0. */
  tapMerit(from: Pile, to: Pile, count: number): number;
  /** A move home that cannot spoil any win. */
  safeMove(table: Tabletop): Move | undefined;
  /** The next move of a game that needs no more thought. Such moves never go in a circle. */
  finishingMove(table: Tabletop): Move | undefined;
  /** The score before any move. Left out where it is 0. */
  firstScore?(start: Tabletop): number;
  /** The score once a move has led from `before` to `after`, in a game that began at `start`. */
  scoreAfter(score: number, before: Tabletop, after: Tabletop, start: Tabletop): number;
  /** How many cards have been played since the stock was turned, in a game that rewards that. */
  playedInARow?(table: Tabletop, start: Tabletop): number;
  /** The rules for a player, in paragraphs. */
  describe(): RuleSentence[][];
}
