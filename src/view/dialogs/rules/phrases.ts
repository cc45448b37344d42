import { plural } from '../../text/plural.js';

export const rulesPhrases = {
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
  ruleOnePass: 'There is no redeal: you go through the stock once.',
  ruleRedeals: plural(
    'The waste may be turned over once to make a new stock.',
    'The waste may be turned over {count} times to make a new stock.',
  ),
  ruleUnlimited: 'The waste may be turned over any number of times to make a new stock.',
  ruleTakeBack: 'A foundation’s top card may come back to a column.',
  ruleStaysHome: 'A card that is on a foundation stays there.',
  ruleCells: 'Each cell holds any one card, until you have a place for it.',
  ruleRunsByRoom:
    'A run moves together if it could be moved card by card: one card more than there are free cells, doubled for each other empty column.',
  ruleRunsByCells:
    'A run moves together if it could be moved card by card: one card more than there are free cells.',
  ruleGoalRuns:
    'Build runs in one suit from King down to Ace. Each complete run leaves the table, and eight of them win.',
  ruleSuitRuns: 'Only a run in one suit moves together.',
  ruleDealRow: 'The stock deals one card onto every column, but not while a column is empty.',
  ruleAnyCardMoves: 'Any face-up card may move, with all that lie on it, in order or not.',
  ruleGoalPyramid: 'Clear the pyramid. Cards may be left in the stock and the waste.',
  rulePairs:
    'Two free cards that add up to 13 leave together. An Ace is 1, a Jack 11 and a Queen 12. A King leaves alone.',
  ruleFreeCards:
    'A card of the pyramid is free when no card covers it. The top cards of the stock and the waste are free too.',
  ruleDrawTop: 'The arrow beside the stock moves its top card to the waste.',
  ruleGoalPeaks: 'Clear the three peaks, by playing their uncovered cards onto the waste.',
  ruleGoalColumns: 'Clear the columns, by playing the last card of each onto the waste.',
  ruleUpOrDown: 'The waste takes a card that is one rank above or below its top card, in any suit.',
  ruleWrap: 'King and Ace are neighbours.',
  ruleNoWrap: 'King and Ace are not neighbours.',
  ruleTurnToStart: 'Turn the stock to put a new card on the waste.',
  scoreByCards:
    'You score 10 for each card that you bring to a foundation and 5 for each that you turn up in a column. A redeal, where there is one, costs 20, but the score never falls below 0.',
  scoreByFoundations: 'You score 10 for each card that you bring to a foundation.',
  scoreRedeal: 'A redeal costs 20, but the score never falls below 0.',
  scoreByRuns: 'You start with 500 points. Each move costs 1, and each complete run earns 100.',
  scoreVegas: 'Each card of the pack costs $1, and each that you bring to a foundation pays $5.',
  scoreByPyramid:
    'You score 5 for each card that leaves the pyramid. A win adds 50 for each redeal that is left.',
  scoreByRow:
    'Cards played in a row score 1, 2, 3 and so on, until you turn the stock. A win adds 10 for each card left in the stock.',
  /** For the picture of the rules, by kind of pile. */
  pileGroups: { cell: 'Cells', foundation: 'Foundations', tableau: 'Columns' } as Record<
    string,
    string
  >,
  cardsToClear: 'Cards to clear',
  pictureLabel: 'The table as it is dealt. The ranks run {order}.',
  lowestRank: 'Lowest',
  highestRank: 'Highest',
  columnExample: 'A column builds down, like this: {order}…',
  pairsExample: '8 and 5 make 13, and so do Queen and Ace. A King is 13 by itself.',
  upOrDownExample: 'Cards go up or down, like this: {order}…',
  howToPlay: 'Playing',
  helpMoves:
    'Drag a card, or tap it to send it to its best place. To choose without dragging, hold the card and then tap the place.',
  helpTaps: 'Tap a card to play it, or press Enter on it.',
  helpPairs: 'Tap a card and then its partner, or drag one onto the other. A King needs one tap.',
  helpHints: 'Hints know the hidden cards. A win with “Show me” stays out of your statistics.',
  helpSolverHints: 'Hints know the hidden cards.',
  helpFairHints: 'Hints use only the cards that you have seen, and say what they aim at.',
  /** For a game in which every card is dealt face up. */
  helpOpenHints: 'Hints follow a way to win, if there is one.',
  helpOpenFairHints: 'Hints follow a way to win, if there is one, and say what they aim at.',
  helpShowMe: 'A win with “Show me” stays out of your statistics.',
  keyboard: 'Keyboard',
  keyFreeCard: 'Go to a free card',
  /** Each key, and what it does. */
  keys: [
    ['← →', 'Previous or next pile'],
    ['↑ ↓', 'Along a column, or between rows'],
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
    ['S', 'Read out the position to a screen reader'],
    ['?', 'Rules and keys'],
  ],
};
