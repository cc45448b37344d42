/** A phrase in each plural form that its language has. `{count}` chooses among them. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

const plural = (one: string, other: string): Plural => ({ one, other });

/** Every word that a player sees or hears. A `{name}` is filled in where the phrase is used. */
export const english = {
  /** Names for games, by id, in place of those in their rules. */
  gameNames: {} as Record<string, string>,

  // Cards
  /** Ace to King, as printed on the cards. */
  rankSigns: 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' '),
  /** Ace to King, as spoken. */
  ranks: 'Ace 2 3 4 5 6 7 8 9 10 Jack Queen King'.split(' '),
  suits: ['clubs', 'diamonds', 'hearts', 'spades'],
  card: '{rank} of {suit}',
  run: '{card} and {count} more',
  cardCount: plural('{count} card', '{count} cards'),
  faceDownCount: '{count} face down',
  empty: 'empty',

  // Piles
  stock: 'Stock',
  waste: 'Waste',
  cell: 'Cell {number}',
  foundation: 'Foundation {number}',
  tableau: 'Column {number}',
  tableHelp: 'Arrows move, Enter picks up and puts down, question mark lists the keys.',

  // Toolbar and status
  controls: 'Game controls',
  new: 'New',
  newGame: 'New game',
  restart: 'Restart',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  pick: 'Pick',
  rules: 'Rules',
  menu: 'Menu',
  close: 'Close',
  finish: 'Finish',
  showMe: 'Show me',
  stop: 'Stop',
  seeWaste: 'See waste',
  moveCount: plural('{count} move', '{count} moves'),
  noRedeal: 'No redeal',
  redealsLeft: plural('{count} redeal left', '{count} redeals left'),
  unlimitedRedeals: 'Unlimited redeals',

  // What happened
  dealt: 'New game of {game}.',
  resumed: '{game} resumed.',
  moved: '{cards} to {pile}.',
  turned: 'Turned {cards}. {count} left.',
  redealt: 'The waste is the stock again.',
  uncovered: 'Uncovered {card}.',
  undone: 'Move taken back.',
  pickedUp: 'Picked up {cards}.',
  putBack: 'Put back.',
  targets: '{cards} can go to {piles}.',
  canFinish: 'The game can finish itself now.',
  cannotFinish: 'The game cannot finish itself yet.',
  pickOn: 'Tap a card, then the place for it.',
  pickTip: 'To choose the place, hold the card, then tap the place.',
  stuck: 'No move makes progress.',
  dealing: 'Finding a winnable deal…',
  unknownGame: 'There is no game called “{name}”. Try {games}.',

  // Refusals
  faceDown: 'That card is face down.',
  covered: 'That card is covered.',
  notARun: 'Those cards are not a run.',
  noMove: 'The {card} has nowhere to go.',
  stockSpent: 'The stock is empty, and there is no redeal.',
  stockEmpty: 'The stock is empty.',
  fillColumns: 'Fill every empty column before you deal.',
  staysHome: 'Cards do not come back from a foundation.',
  wholeRunsOnly: 'A whole run from King to Ace goes there by itself.',
  betweenCells: 'Cards do not move between cells.',
  cellHoldsOne: 'A cell holds one card.',
  tooMany: plural(
    'There is room to move only {count} card. Free a cell or a column first.',
    'There is room to move only {count} cards. Free a cell or a column first.',
  ),
  onlyFromStock: 'Cards cannot be put there.',
  betweenFoundations: 'Cards do not move between foundations.',
  oneAtATime: 'A foundation takes one card at a time.',
  onlyCards: 'Only the {cards} goes here.',
  onlyRank: 'Only {rank} goes here.',
  /** Ace to King, as `onlyRank` needs them. */
  anyOfRank: 'an Ace,a 2,a 3,a 4,a 5,a 6,a 7,an 8,a 9,a 10,a Jack,a Queen,a King'.split(','),
  nothingFits: 'Nothing goes here.',

  // Hints
  thinking: 'Thinking…',
  hintMove: 'Hint: {move}',
  guessMove: 'Only a guess: {move}',
  turnStock: 'Turn the stock.',
  noGuess: 'No move was found.',
  lost: 'This game can no longer be won.',
  lostSince: plural(
    'It could still be won {count} move ago.',
    'It could still be won {count} moves ago.',
  ),
  neverWinnable: 'This deal could never be won.',
  goBack: 'Go back',

  // Dialogs
  won: 'You won!',
  shown: 'That is how it is won',
  time: 'Time',
  moves: 'Moves',
  confirmLeave: 'Give up this game?',
  confirmRestart: 'Start this deal again?',
  confirmReset: 'Reset the statistics?',
  cancel: 'Cancel',
  wasteOrder: 'From the top card down.',
  game: 'Game',
  fourColor: 'Four-colour suits',
  leftHanded: 'Left-handed layout',
  sound: 'Sounds',
  winnable: 'Winnable deals only',
  daily: 'Daily deal',
  thisSeed: 'This deal’s seed',
  copy: 'Copy',
  copied: 'Copied',
  otherSeed: 'Play a seed',
  playSeed: 'Play',
  statistics: 'Statistics',
  played: 'Played',
  wins: 'Won',
  streak: 'Streak',
  bestStreak: 'Best streak',
  bestTime: 'Best time',
  fewestMoves: 'Fewest moves',
  dailyStreak: 'Daily streak',
  reset: 'Reset',

  // Rules
  ruleGoal: 'Move every card to the foundations. Each builds up in one suit: {order}.',
  ruleSameSuit: 'Columns build down in the same suit.',
  ruleOtherSuit: 'Columns build down in any other suit.',
  ruleOtherColor: 'Columns build down in alternating colours.',
  ruleAnySuit: 'Columns build down, whatever the suit.',
  ruleRuns: 'A run built this way moves together, and so does any end of it.',
  ruleSingles: 'Cards move one at a time.',
  ruleEmptyAny: 'Any card may start an empty column.',
  ruleEmptyHighest: 'Only {rank} may start an empty column.',
  ruleHidden: 'A face-down card turns up when it is uncovered.',
  ruleTurn: plural(
    'The stock turns one card at a time onto the waste, whose top card plays.',
    'The stock turns {count} cards at a time onto the waste, whose top card plays.',
  ),
  ruleOnePass: 'There is no redeal.',
  ruleRedeals: plural(
    'The waste may be turned over once to make a new stock.',
    'The waste may be turned over {count} times to make a new stock.',
  ),
  ruleUnlimited: 'The waste may be turned over any number of times to make a new stock.',
  ruleTakeBack: 'A foundation’s top card may come back to a column.',
  ruleStaysHome: 'A card that is on a foundation stays there.',
  ruleCells: 'Each of the four cells holds any one card, until you have a place for it.',
  ruleRunsByRoom:
    'A run moves together if it could be moved card by card: one card more than there are free cells, doubled for each other empty column.',
  ruleGoalRuns:
    'Build runs in one suit from King down to Ace. Each complete run leaves the table, and eight of them win.',
  ruleSuitRuns: 'Only a run in one suit moves together.',
  ruleDealRow: 'The stock deals one card onto every column, but not while a column is empty.',
  howToPlay: 'Playing',
  helpMoves:
    'Drag a card, or tap it to play it to its best place. To choose the place, use Pick or hold the card, then tap the place.',
  helpHints: 'Hints know the hidden cards. A win with “Show me” stays out of your statistics.',
  keyboard: 'Keyboard',
  /** Each key, and what it does. */
  keys: [
    ['← →', 'Next pile'],
    ['↑ ↓', 'Up or down a column'],
    ['1–9, 0', 'Go to a column'],
    ['Enter, Space', 'Pick up or put down'],
    ['Esc', 'Cancel'],
    ['Q', 'Play to the best place'],
    ['D', 'Turn the stock'],
    ['Z, Y', 'Undo, redo'],
    ['H', 'Hint'],
    ['F', 'Finish'],
    ['W', 'See the waste'],
    ['T', 'Say where a card can go'],
    ['S', 'Read out the position'],
    ['?', 'Rules and keys'],
  ],
};

/** The table of text for one language. */
export type SolitaireText = typeof english;
