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
  ruleCells: 'Each of the four cells holds any one card, until you have a place for it.',
  ruleRunsByRoom:
    'A run moves together if it could be moved card by card: one card more than there are free cells, doubled for each other empty column.',
  ruleGoalRuns:
    'Build runs in one suit from King down to Ace. Each complete run leaves the table, and eight of them win.',
  ruleSuitRuns: 'Only a run in one suit moves together.',
  ruleDealRow: 'The stock deals one card onto every column, but not while a column is empty.',
  scoreByCards:
    'You score 10 for each card that you bring to a foundation and 5 for each that you turn up in a column. A redeal, where there is one, costs 20, but the score never falls below 0.',
  scoreByFoundations: 'You score 10 for each card that you bring to a foundation.',
  scoreRedeal: 'A redeal costs 20, but the score never falls below 0.',
  scoreByRuns: 'You start with 500 points. Each move costs 1, and each complete run earns 100.',
  /** For the picture of the rules, by kind of pile. */
  pileGroups: { cell: 'Cells', foundation: 'Foundations', tableau: 'Columns' } as Record<
    string,
    string
  >,
  pictureLabel: 'The table as it is dealt. The ranks run {order}.',
  lowestRank: 'Lowest',
  highestRank: 'Highest',
  columnExample: 'A column builds down, like this: {order}…',
  howToPlay: 'Playing',
  helpMoves:
    'Drag a card, or tap it to send it to its best place. To choose without dragging, hold the card and then tap the place.',
  helpHints: 'Hints know the hidden cards. A win with “Show me” stays out of your statistics.',
  helpSolverHints: 'Hints know the hidden cards.',
  helpFairHints: 'Hints use only the cards that you have seen, and say what they aim at.',
  /** For a game in which every card is dealt face up. */
  helpOpenHints: 'Hints follow a way to win, if there is one.',
  helpOpenFairHints: 'Hints follow a way to win, if there is one, and say what they aim at.',
  helpShowMe: 'A win with “Show me” stays out of your statistics.',
  keyboard: 'Keyboard',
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
