import type { Ruleset } from '../engine/ruleset.js';
import { freecell } from './freecell.js';
import { spider } from './spider.js';
import type { Rules } from './stock-and-waste/rules.js';
import { stockAndWaste } from './stock-and-waste/ruleset.js';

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

const drawThree: Rules = { ...klondike, name: 'Klondike, draw three', turn: 3 };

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

const FAMILIAR = { showsScore: true, isWellKnown: true };

/** In the order of the menu. */
export const BUILT_IN: readonly Ruleset[] = [
  stockAndWaste('threes-company', 'featured', {
    ...fortyThieves,
    name: 'Three’s Company',
    baseRank: '3',
    foundations: 'dealt',
    columns: Array(8).fill(1),
    runsMove: true,
  }),
  stockAndWaste('thumb-and-pouch', 'featured', {
    ...klondike,
    name: 'Thumb and Pouch',
    build: 'other-suit',
    emptyColumn: 'any',
    redeals: 0,
  }),
  stockAndWaste('klondike', 'klondike', klondike, FAMILIAR),
  stockAndWaste('klondike-draw-three', 'klondike', drawThree, FAMILIAR),
  stockAndWaste('chinaman', 'klondike', {
    ...klondike,
    name: 'Klondike, other suit',
    build: 'other-suit',
    turn: 3,
    redeals: 1,
  }),
  freecell,
  spider('spider-one-suit', 'Spider, one suit', 'S'),
  spider('spider-two-suits', 'Spider, two suits', 'SH'),
  spider('spider', 'Spider, four suits', 'CDHS'),
  stockAndWaste('forty-thieves', 'thieves', fortyThieves),
  stockAndWaste('deuces', 'thieves', {
    ...fortyThieves,
    name: 'Deuces',
    baseRank: '2',
    foundations: 'dealt',
    columns: Array(10).fill(1),
  }),
];
