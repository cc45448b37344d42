import type { Rules } from './rules.js';

const klondike: Rules = {
  name: 'Klondike',
  decks: 1,
  baseRank: 'A',
  foundations: 'empty',
  columns: [1, 2, 3, 4, 5, 6, 7],
  faceUp: 'last',
  build: 'other-color',
  runsMove: true,
  emptyColumn: 'highest',
  turn: 1,
  redeals: 'unlimited',
};

const fortyThieves: Rules = {
  name: 'Forty Thieves',
  decks: 2,
  baseRank: 'A',
  foundations: 'empty',
  columns: Array(10).fill(4),
  faceUp: 'all',
  build: 'same-suit',
  runsMove: false,
  emptyColumn: 'any',
  turn: 1,
  redeals: 0,
};

export const BUILT_IN: Record<string, Rules> = {
  'threes-company': {
    ...fortyThieves,
    name: 'Three’s Company',
    baseRank: '3',
    foundations: 'dealt',
    columns: Array(8).fill(1),
    runsMove: true,
  },
  'thumb-and-pouch': {
    ...klondike,
    name: 'Thumb and Pouch',
    build: 'other-suit',
    emptyColumn: 'any',
    redeals: 0,
  },
  klondike,
  chinaman: { ...klondike, name: 'Chinaman', build: 'other-suit', turn: 3, redeals: 1 },
  'forty-thieves': fortyThieves,
  deuces: {
    ...fortyThieves,
    name: 'Deuces',
    baseRank: '2',
    foundations: 'dealt',
    columns: Array(10).fill(1),
  },
};
