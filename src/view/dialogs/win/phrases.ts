export const winPhrases = {
  won: 'You won!',
  shown: 'That is how it is won',
  time: 'Time',
  moves: 'Moves',
  score: 'Score',
  newBest: 'New record: {names}',
  tierLine: 'Difficulty: {tier}',
  shareResult: 'I won {game} in {time}, with {moves}.',
};
