// Where tuning starts. A term that a game leaves out stays at 0.

import type { Style } from '../../src/solvers/coach/style.js';

const search = { reach: 10, detour: 2, haste: 2, progress: 0, opening: 70 };
const columns = {
  ...search,
  inColumn: 20,
  lowInColumn: 0,
  usedColumn: 40,
  lowAtBottom: 0,
  variety: 5,
  spareColumn: 10,
};
const order = { unseated: 30, lowUnseated: 0, onLower: 0, onLowerOfSuit: 10 };
const digging = { ...columns, ...order, faceDown: 140, deepFaceDown: 10 };
const klondike = {
  ...digging,
  takeBack: 80,
  usedColumn: 10,
  lowInColumn: -2,
  inReserve: -10,
  lowInReserve: 0,
};
const waste = { inWaste: 20, onLowerInWaste: 10 };
const crowding = {
  soonEarly: 250,
  soonLate: 50,
  finallyEarly: 20,
  finallyLate: 120,
  noSpare: 80,
  lowEarly: 17,
  waitEarly: 190,
};
const thieves = {
  ...columns,
  ...order,
  ...waste,
  ...crowding,
  reach: 10,
  detour: 3,
  progress: 60,
  usedColumn: 80,
  unjoined: 5,
  onLower: 20,
  onLowerOfSuit: 30,
  inReserve: 60,
  lowInReserve: 6,
  soonEarly: 60,
  soonLate: 20,
  finallyLate: 40,
  noSpare: 20,
  lowEarly: 5,
  waitEarly: 60,
};
const spider = {
  ...digging,
  reach: 12,
  opening: 0,
  inColumn: 5,
  usedColumn: 120,
  unseated: 100,
  onLowerOfSuit: 0,
  unjoined: 50,
  faceDown: 80,
  deepFaceDown: 0,
};

export const FIRST_GUESSES: Record<string, Partial<Style>> = {
  'threes-company': {
    ...crowding,
    reach: 18,
    detour: 7,
    progress: 1000,
    opening: 100,
    inColumn: 8,
    usedColumn: 8,
    inReserve: 114,
    lowInReserve: -5,
  },
  'thumb-and-pouch': {
    ...klondike,
    reach: 9,
    variety: 10,
    spareColumn: 30,
    usedColumn: 50,
    unseated: 40,
    lowUnseated: -5,
    deepFaceDown: 0,
    inReserve: 50,
    inWaste: 30,
    onLowerInWaste: 25,
  },
  klondike,
  'klondike-draw-three': { ...klondike, reach: 14, inReserve: -20 },
  chinaman: { ...klondike, ...waste, reach: 12, inReserve: 70, inWaste: 45, redeal: 100 },
  freecell: { ...columns, ...order, reach: 12, onLower: 20, inReserve: 50, lowInReserve: 0 },
  'spider-one-suit': spider,
  'spider-two-suits': spider,
  spider,
  'forty-thieves': thieves,
  deuces: thieves,
};
