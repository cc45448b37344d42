import { plural } from '../plural.js';

/** Why a move is refused. */
export const refusalPhrases = {
  /** Ace to King, as `onlyRank` needs them. */
  anyOfRank: 'an Ace,a 2,a 3,a 4,a 5,a 6,a 7,an 8,a 9,a 10,a Jack,a Queen,a King'.split(','),
  faceDown: 'That card is face down.',
  covered: 'That card is covered.',
  notARun: 'Those cards are not a run.',
  noMove: 'The {card} has nowhere to go.',
  onlyCards: 'Only the {cards} goes here.',
  onlyRank: 'Only {rank} goes here.',
  nothingFits: 'Nothing goes here.',
  onlyFromStock: 'Cards cannot be put there.',
  betweenFoundations: 'Cards do not move between foundations.',
  oneAtATime: 'A foundation takes one card at a time.',
  staysHome: 'Cards do not come back from a foundation.',
  staysOnWaste: 'Cards do not come back from the waste.',
  wholeRunsOnly: 'A whole run from King to Ace goes there by itself.',
  betweenCells: 'Cards do not move between cells.',
  cellHoldsOne: 'A cell holds one card.',
  tooMany: plural(
    'There is room to move only {count} card. Free a cell or a column first.',
    'There is room to move only {count} cards. Free a cell or a column first.',
  ),
  stockSpent: 'The stock is empty, and there is no redeal.',
  stockEmpty: 'The stock is empty.',
  fillColumns: 'Fill every empty column before you deal.',
  noStock: 'This game has no stock.',
  moveLimit: 'This game has as many moves as can be saved. Undo some, or start again.',
};
