/** What has just happened, as a screen reader says it. */
export const newsPhrases = {
  run: '{card} and {count} more',
  dealt: 'New game of {game}.',
  resumed: '{game} resumed.',
  moved: '{cards} to {pile}.',
  turned: 'Turned {cards}. {count} left.',
  redealt: 'The waste is the stock again.',
  dealtRow: 'Dealt a card to each column: {cards}. {count} left.',
  runComplete: 'A complete run goes to {pile}.',
  uncovered: 'Uncovered {card}.',
  undone: 'Move taken back.',
  pickedUp: 'Picked up {cards}.',
  putBack: 'Put back.',
  targets: '{cards} can go to {piles}.',
  canFinish: 'The game can finish itself now.',
  cannotFinish: 'The game cannot finish itself yet.',
  pickTip: 'To choose the place yourself, drag the card, or hold it and then tap the place.',
};
