import { plural } from '../plural.js';

/** Hints, odds and looking back. */
export const advicePhrases = {
  thinking: 'Thinking…',
  hintMove: 'Hint: {move}',
  guessMove: 'Only a guess: {move}',
  turnStock: 'Turn the stock.',
  dealRow: 'Deal from the stock.',
  noGuess: 'No useful move was found.',
  /** Why a fair hint is given. The move may be the first of several that serve the aim. */
  reasons: {
    goesHome: 'The aim is to get a card home.',
    uncovers: 'The aim is to uncover a card.',
    freesColumn: 'The aim is to free a column.',
    keepsColumn: 'The aim is to keep the last free column.',
    playsWaste: 'The aim is to play from the waste.',
    makesRoom: 'The aim is to make room for another card.',
    buildsRun: 'The aim is to build a longer run.',
    freesCell: 'The aim is to free a cell.',
    fillsColumn: 'Every column needs a card before the stock can deal.',
    turnsStock: 'Nothing on the table is worth playing yet.',
  },
  fairStandIn: 'The solver has no verdict, so this is what a good player would try.',
  lost: 'This game can no longer be won.',
  lostSince: plural(
    'It could still be won {count} move ago.',
    'It could still be won {count} moves ago.',
  ),
  neverWinnable: 'This deal could never be won.',
  goBack: 'Go back',
  oddsLow: 'A good player hardly ever wins from here.',
  oddsTenths: plural(
    'A good player wins about {count} game in 10 from here.',
    'A good player wins about {count} games in 10 from here.',
  ),
  oddsHigh: 'A good player nearly always wins from here.',
  oddsCaveat: 'That is an estimate, for a computer player that neither peeks nor undoes.',
  lookBack: 'Look back',
  losingMove: 'Move {number} lost the game: {move}',
  doubtfulMove: 'No win was found after move {number}: {move}',
  betterMove: 'This would have kept it: {move}',
  badLuck: 'A good player who cannot see the hidden cards makes the same move, so it was bad luck.',
  avoidable: 'A good player who cannot see the hidden cards would have chosen differently.',
  noTurningPoint: 'No position in this game could be proved winnable.',
  noSolver: 'The solver could not be loaded. Check your connection and try again.',
  confirmShowMe: 'Show the way to win?',
  showMeCost: 'This deal will not count as a win, even if you undo or restart it.',
};
