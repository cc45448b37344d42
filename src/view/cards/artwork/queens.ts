import {
  BLUE,
  GOLD,
  GREEN,
  HAIRS,
  PURPLE,
  ROSE,
  SKINS,
  STEEL,
  SUIT,
  WHITE,
  type Figure,
  type Layer,
} from './palette.js';

const LIPS: Layer = ['#c2304a', 'M-4 2q2-2 4-1 2-1 4 1-4 4-8 0z'];

/** Clubs has the lily, diamonds the fan, hearts the rose and spades the wand. */
export const QUEENS: Record<string, Figure> = {
  C: {
    skin: SKINS.tan,
    mantle: GREEN,
    behind: [[HAIRS.red, 'M-15-21h30q4 12 0 24h-30q-4-12 0-24z']],
    front: [
      [HAIRS.red, 'M-14-21h28v13q-10-3-14-10-4 7-14 10z'],
      [HAIRS.red, 'M-14 2l-3 7 2 7-3 7 1 7M14 2l3 7-2 7 3 7-1 7', 6],
      LIPS,
      [GOLD, 'M-14-19l-3-13 8 5 3-8 6 7 6-7 3 8 8-5-3 13q-14-4-28 0zM-20 28h6v3h-6zm34 0h6v3h-6z'],
      [GREEN, 'M33 38V0m0 18q-7-3-7-10m7 16q6-3 7-10', 2.4],
      [GOLD, 'M33 2q-10-2-8-16l5 4 3-9 3 9 5-4q2 14-8 16z'],
    ],
  },
  D: {
    skin: SKINS.brown,
    mantle: BLUE,
    behind: [[HAIRS.black, 'M0-37a21 20 0 1 0 .01 0z']],
    front: [
      [HAIRS.black, 'M-13-21h26v8q-13-9-26 0z'],
      LIPS,
      [GOLD, 'M-16-19q16-9 32 0l2-8-11-4-7-15-7 15-11 4z'],
      [SUIT, 'M0-38l4 6-4 6-4-6z'],
      [GOLD, 'M-14 0a3 3 0 1 0 .01 0M14 0a3 3 0 1 0 .01 0M-8 15q8 8 16 0m-19 3q11 12 22 0', 1.8],
      [GOLD, 'M-28 34l-15-24q15-13 29 0z'],
      [WHITE, 'M-28 32l-8-23m8 23V6m0 26l7-23', 1.3],
    ],
  },
  H: {
    skin: SKINS.fair,
    mantle: ROSE,
    behind: [
      [HAIRS.blond, 'M-13-23c-13 10-3 20-12 28-4 10 3 12 0 20h50c-3-8 4-10 0-20-9-8 1-18-12-28z'],
    ],
    front: [
      [HAIRS.blond, 'M-14-22h28v15q-4-9-9-10-8 8-19 8z'],
      LIPS,
      [SUIT, 'M-14-20c-12-16 6-24 14-13 8-11 26-3 14 13q-14-4-28 0z'],
      [GOLD, 'M-14-20c-12-16 6-24 14-13 8-11 26-3 14 13q-14-4-28 0M0-33v-8', 2.6],
      [WHITE, 'M-8 16q8 10 16 0', 2.4],
      [GREEN, 'M-33 38V0m0 17q-6-2-7-8', 2.4],
      [SUIT, 'M-33-16q5-2 7 3 4 4 0 8-1 6-7 5-6 1-7-5-4-4 0-8 2-5 7-3z'],
      [WHITE, 'M-33-8q3 0 2-3-5-2-6 3 2 6 8 2', 1],
    ],
  },
  S: {
    skin: SKINS.fair,
    mantle: PURPLE,
    behind: [
      [STEEL, 'M-8 18l-21-30q14-2 29 12 15-14 29-12l-21 30z'],
      [HAIRS.black, 'M-14-22h28q4 14 2 30h-32q-2-16 2-30z'],
    ],
    front: [
      [HAIRS.black, 'M-13-22h26v9h-26z'],
      LIPS,
      [GOLD, 'M-14-19l-4-18 8 9 2-14 5 12 3-18 3 18 5-12 2 14 8-9-4 18z'],
      [GOLD, 'M-8 15l8 10 8-10M35 38V-12', 2.4],
      [PURPLE, 'M35-29l2.5 6.5 6 2.5-6 2.5L35-11l-2.5-6.5-6-2.5 6-2.5z'],
    ],
  },
};
