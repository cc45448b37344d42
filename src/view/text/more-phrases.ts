import { plural } from './plural.js';

type Names = Record<string, string>;

/** The phrases that a table may leave out. New ones go here, so that no host's table stops compiling. */
export const morePhrases = {
  // Piles and games
  cell: 'Cell {number}',
  /** For the picture of the rules, by kind of pile. */
  pileGroups: { cell: 'Cells', foundation: 'Foundations', tableau: 'Columns' } as Names,
  /** The menu's headings. */
  gameGroups: {
    featured: 'House games',
    klondike: 'Klondike family',
    freecell: 'FreeCell family',
    spider: 'Spider family',
    thieves: 'Forty Thieves family',
    host: 'More games',
  } as Names,

  // Toolbar and status
  more: 'More',
  pickHelp: 'Choose where a tapped card goes',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  fullScreen: 'Full screen',
  score: 'Score',
  scoreLine: 'Score {score}',
  dealNumber: 'Deal #{number}',
  dailyOf: 'Daily deal of {date}',

  // What happened
  dealtRow: 'Dealt a card to each column: {cards}. {count} left.',
  runComplete: 'A complete run goes to {pile}.',
  moveLimit: 'This game has as many moves as can be saved. Undo some, or start again.',
  storageFull: 'This browser’s storage is full, so the game is kept only until you close the page.',
  storageDenied:
    'This browser does not let the page store anything, so your games are kept only until you close it.',
  storageCrowded:
    'Your unfinished games have filled the room for them. Save a backup, and then clear the oldest.',
  clearOldest: 'Clear the oldest',
  brokenLink: 'The link’s code “{code}” names no deal here, so this is another game.',
  gaveUp: 'You gave up a game.',
  bringBack: 'Bring it back',
  noSolver: 'The solver could not be loaded. Check your connection and try again.',
  unfinishedOffer: 'You have an unfinished game.',
  continueGame: 'Continue it',
  rulesPointer: 'New to {game}?',
  seeRules: 'See the rules',

  // Refusals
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
  noStock: 'This game has no stock.',
  noWaste: 'This game has no waste.',

  // Advice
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
  dealRow: 'Deal from the stock.',
  fairStandIn: 'The solver has no verdict, so this is what a good player would try.',
  odds: 'My chances',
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

  // Questions
  resetCost: 'The days won in this game’s calendar are erased too.',
  confirmClear: 'Clear the oldest games?',
  clearCost:
    'The unfinished games that you played longest ago will go. Only a backup can bring them back.',
  confirmShowMe: 'Show the way to win?',
  showMeCost: 'This deal will not count as a win, even if you undo or restart it.',

  // The win panel
  todaysDeal: 'Today’s deal',
  tierLine: 'Difficulty: {tier}',
  share: 'Share',
  shareResult: 'I won {game} in {time}, with {moves}.',

  // The menu
  chooseGame: 'Choose a game',
  options: 'Options',
  dealOptions: 'New deals',
  playOptions: 'Help',
  tableOptions: 'Table',
  autoPlay: 'Play safe cards home for me',
  fairHints: 'Hints that do not peek',
  showScore: 'Show the score',
  hideClock: 'Hide the clock',
  difficulty: 'Difficulty',
  tiers: { any: 'Any', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  difficultyNote: 'Easy, medium and hard deals can all be won.',
  winRate: 'Win rate',
  unfinishedGames: 'Unfinished games',
  moreGames: 'Show more ({count})',
  gamesElsewhere: plural(
    '{count} game can be opened only on the page that has its rules.',
    '{count} games can be opened only on the page that has their rules.',
  ),
  givenUpGames: 'Games given up',
  givenUpNote: 'Bringing one back also takes back the loss.',
  sharing: 'Share a deal',
  badCode: 'That names no deal here. A code is a game and a seed, as in klondike:42.',
  unclearDeal:
    'That could mean more than one deal. Enter only the number or the code. Put a seed with spaces or punctuation in quotes, as in klondike:"my seed".',
  noSuchNumber:
    'Deals are numbered from 1 to {limit}. Any other number would not give the cards that other programs give.',
  backup: 'Backup',
  backupNote: 'Keep your games and statistics safe, or take them to another device.',
  saveBackup: 'Save to a file',
  restoreBackup: 'Restore from a file',
  restored: 'The backup was added to your games and statistics.',
  restoredForNow:
    'This browser could not store all of the backup, so some of it lasts only until you close the page. Keep the file.',
  notABackup: 'It is not a backup of this game, or is only part of one.',
  backupUnreadable: 'It is not a backup, or another program has saved it in a different form.',
  backupDamaged: 'Something in it is damaged.',
  backupTooNew: 'It comes from a newer version of the game than this site has.',
  backupTooLarge: 'It is too large to be a backup.',
  notRestored: 'That file could not be restored, and nothing was changed. {cause}',

  // The calendar
  calendar: 'Calendar',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  dayWon: 'won',
  dayWonLate: 'won late',
  dayBegun: 'unfinished',
  daysWon: 'Days won',
  calendarNote:
    'Every day has a winnable deal of {game}, and you can play any earlier one. A filled day was won in time. An outlined day was won late, and does not count for the streak.',

  // Rules
  pictureLabel: 'The table as it is dealt. The ranks run {order}.',
  lowestRank: 'Lowest',
  highestRank: 'Highest',
  columnExample: 'A column builds down, like this: {order}…',
  ruleStaysHome: 'A card that is on a foundation stays there.',
  ruleCells: 'Each of the four cells holds any one card, until you have a place for it.',
  ruleRunsByRoom:
    'A run moves together if it could be moved card by card: one card more than there are free cells, doubled for each other empty column.',
  ruleGoalRuns:
    'Build runs in one suit from King down to Ace. Each complete run leaves the table, and eight of them win.',
  ruleSuitRuns: 'Only a run in one suit moves together.',
  ruleDealRow: 'The stock deals one card onto every column, but not while a column is empty.',
  helpSolverHints: 'Hints know the hidden cards.',
  helpFairHints: 'Hints use only the cards that you have seen, and say what they aim at.',
  scoreByCards:
    'You score 10 for each card that you bring to a foundation and 5 for each that you turn up in a column. A redeal, where there is one, costs 20, but the score never falls below 0.',
  scoreByRuns: 'You start with 500 points. Each move costs 1, and each complete run earns 100.',
};
