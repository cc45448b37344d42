export const gamesPhrases = {
  chooseGame: 'Choose a game',
  chooseDeal: 'Choose a deal',
  /** The headings that the games are listed under. */
  gameGroups: {
    featured: 'House games',
    short: 'Two-minute games',
    klondike: 'Klondike family',
    freecell: 'FreeCell family',
    spider: 'Spider family',
    thieves: 'Forty Thieves family',
    host: 'More games',
  } as Record<string, string>,
  /** A line about each game, by id. */
  gameLines: {
    'threes-company': 'Two decks that start from the Threes, and one pass to plan for.',
    'thumb-and-pouch': 'Build on any other suit. With care, nearly every deal comes out.',
    pyramid: 'Pair cards that add up to 13.',
    tripeaks: 'Go one rank up or down, and clear three peaks.',
    golf: 'One rank up or down, with every card of the columns in view.',
    klondike: 'The classic, one card at a time.',
    'klondike-draw-three': 'The classic, with only every third card in reach.',
    'klondike-vegas': 'Draw three, with three passes and a score in play money.',
    chinaman: 'Freer building, three cards at a time, and one redeal.',
    yukon: 'No stock. Any face-up card moves, with all that lie on it.',
    freecell: 'Every card is face up, so it is all skill.',
    'spider-one-suit': 'Build runs from King to Ace. The gentle way in.',
    'spider-two-suits': 'The same runs, with two suits to untangle.',
    spider: 'The full game, which is long and seldom won.',
    'forty-thieves': 'Two decks, one card at a time, and one pass. Hard.',
    deuces: 'A kinder Forty Thieves that starts from the Twos.',
  } as Record<string, string>,
  otherSeed: 'Play a code, link or seed',
  playSeed: 'Play',
  badCode: 'That names no deal here. A code is a game and a seed, as in klondike:42.',
  unclearDeal:
    'That could mean more than one deal. Enter only the number or the code. Put a seed with spaces or punctuation in quotes, as in klondike:"my seed".',
  noSuchNumber:
    'Deals are numbered from 1 to {limit}. Any other number would not give the cards that other programs give.',
};
