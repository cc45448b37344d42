export const wastePhrases = {
  wasteOrder: 'From the top card down.',
  noWaste: 'This game has no waste.',
};
