import { countCards } from '../engine/position.js';
import type { GameTitle, Ruleset, Tabletop } from '../engine/ruleset.js';
import { freecell } from './freecell.js';
import type * as MoreFamilies from './more/index.js';
import { checkOptions, type Rules } from './rules.js';
import { spider } from './spider.js';
import { stockAndWaste, type Traits } from './stock-and-waste/ruleset.js';

export type Families = typeof MoreFamilies;

/** A game whose family is loaded apart has a title, and the way to make its rules. */
export interface Entry extends GameTitle {
  make?(families: Families): Ruleset;
}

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

function winnings(table: Tabletop): number {
  return 5 * countCards(table, 'foundation') - table.ruleset.pack.length;
}

const VEGAS: Traits = {
  ...FAMILIAR,
  isForMoney: true,
  scoring: ['scoreVegas'],
  firstScore: winnings,
  scoreAfter: (_score, _before, after) => winnings(after),
};

function short(id: 'pyramid' | 'tripeaks' | 'golf', name: string): Entry {
  return { id, name, group: 'short', make: (families) => families[id] };
}

function yukon(id: string, group: string, options: object): Entry {
  const rules = checkOptions(options, ['name', 'build', 'emptyColumn']);
  const title: GameTitle = {
    id,
    name: rules.name,
    group,
    extend: (hostId, changes) => yukon(hostId, 'host', { ...rules, ...changes }),
  };
  return { ...title, make: (families) => families.yukon(title, { ...rules, baseRank: 'A' }) };
}

/** In the order of the menu. */
export const ENTRIES: readonly Entry[] = [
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
  short('pyramid', 'Pyramid'),
  short('tripeaks', 'TriPeaks'),
  short('golf', 'Golf'),
  stockAndWaste('klondike', 'klondike', klondike, FAMILIAR),
  stockAndWaste('klondike-draw-three', 'klondike', drawThree, FAMILIAR),
  stockAndWaste(
    'klondike-vegas',
    'klondike',
    { ...drawThree, name: 'Klondike, Vegas', redeals: 2 },
    VEGAS,
  ),
  stockAndWaste(
    'chinaman',
    'klondike',
    { ...drawThree, name: 'Klondike, other suit', build: 'other-suit', redeals: 1 },
    // The id is a slur. This spells out the name, which is read just as well.
    { shownId: 'klondike-other-suit' },
  ),
  yukon('yukon', 'klondike', { name: 'Yukon', build: 'other-color', emptyColumn: 'highest' }),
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
