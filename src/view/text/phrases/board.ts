/** What the board says where it has no cards to show. */
export const boardPhrases = {
  solitaire: 'Solitaire',
  dealing: 'Looking for a winnable deal…',
  unknownGame: 'There is no game called “{name}”. Try {games}.',
  notLoaded: 'Part of the game could not be loaded. Try again, or else reload the page.',
  tryAgain: 'Try again',
};
