import { plural } from '../plural.js';

/** Games, cards and piles. */
export const cardPhrases = {
  /** Names for games, by id, in place of those in their rules. */
  gameNames: {} as Record<string, string>,
  /** Ace to King, as printed on the cards. */
  rankSigns: 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' '),
  /** Ace to King, as spoken. */
  ranks: 'Ace 2 3 4 5 6 7 8 9 10 Jack Queen King'.split(' '),
  suits: ['clubs', 'diamonds', 'hearts', 'spades'],
  card: '{rank} of {suit}',
  cardCount: plural('{count} card', '{count} cards'),
  faceDownCount: '{count} face down',
  /** What a card lies on: another card, or so many face down. */
  lyingOn: 'on {under}',
  empty: 'empty',
  stock: 'Stock',
  waste: 'Waste',
  cell: 'Cell {number}',
  foundation: 'Foundation {number}',
  tableau: 'Column {number}',
  /** One of the places of a game whose rows overlap. */
  place: 'Row {row}, place {number}',
  isCovered: 'covered',
  tableHelp: 'Arrow keys move, Enter picks up and puts down, question mark lists all keys.',
};
