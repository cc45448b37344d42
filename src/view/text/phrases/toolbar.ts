import { plural } from '../plural.js';

/** The toolbar and the status line. */
export const toolbarPhrases = {
  controls: 'Game controls',
  new: 'New',
  newGame: 'New game',
  undo: 'Undo',
  hint: 'Hint',
  menu: 'Menu',
  restart: 'Restart',
  redo: 'Redo',
  pause: 'Pause',
  rules: 'Rules',
  finish: 'Finish',
  showMe: 'Show me',
  stop: 'Stop',
  seeWaste: 'See waste',
  drawCard: 'Draw a card',
  redealStock: 'Redeal',
  inARow: '{count} in a row',
  moveCount: plural('{count} move', '{count} moves'),
  scoreLine: 'Score {score}',
  dailyOf: 'Daily deal of {date}',
  dealNumber: 'Deal #{number}',
  noRedeal: 'No redeal',
  redealsLeft: plural('{count} redeal left', '{count} redeals left'),
  unlimitedRedeals: 'Unlimited redeals',
};
