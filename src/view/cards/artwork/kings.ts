import {
  BLUE,
  GOLD,
  GREEN,
  HAIRS,
  INK,
  PURPLE,
  SKINS,
  STEEL,
  SUIT,
  WHITE,
  WOOD,
  type Figure,
} from './palette.js';

/** Clubs has the orb, diamonds the axe, hearts the sceptre and spades the sword. */
export const KINGS: Record<string, Figure> = {
  C: {
    skin: SKINS.fair,
    mantle: GREEN,
    behind: [[HAIRS.red, 'M-15-19h30q8 14 3 25h-36q-5-11 3-25z']],
    front: [
      [HAIRS.red, 'M-13-5q4 7 13 3 9 4 13-3 5 18-5 31l-8-11-8 11q-10-13-5-31z'],
      [INK, 'M-3 5h6', 1.3],
      [GOLD, 'M-16-16v-11h5v-5a5 5 0 1 0-5 0v5h13.5v-8a6 6 0 1 1 5 0v8h8.5v-5a5 5 0 1 1 5 0v16z'],
      [GREEN, 'M-15-21h30', 2.4],
      [GOLD, 'M-30 12a9.5 9.5 0 1 0 .01 0z'],
      [GOLD, 'M-30 12V-1m-5 5h10', 2.8],
      [INK, 'M-38 21q8 4 16 0', 1.3],
    ],
  },
  D: {
    skin: SKINS.dark,
    mantle: GOLD,
    behind: [[WHITE, 'M-15-18h30l5 32h-40z']],
    front: [
      [HAIRS.black, 'M-12-7q2 7 6 6 6-3 12 0 4 1 6-6v14l-4 11h-16l-4-11z'],
      [WHITE, 'M-3 4q3 2 6 0', 1.5],
      [GOLD, 'M-14-16l-6-24q20-8 40 0l-6 24z'],
      [SUIT, 'M0-39l5 8-5 8-5-8zM-12-36l3 6-2 6-3-6zM12-36l3 6-4 6-2-6z'],
      [SUIT, 'M-14-18h28', 2.6],
      [WOOD, 'M29 40V-26', 3],
      [STEEL, 'M27-19h5q4-2 6-8 8 13 0 26-2-6-6-8h-5z'],
    ],
  },
  H: {
    skin: SKINS.tan,
    mantle: PURPLE,
    behind: [
      [HAIRS.brown, 'M-14-19h28q8 4 4 10 6 6 0 10 2 9-8 8h-20q-10 1-8-8-6-4 0-10-4-6 4-10z'],
    ],
    front: [
      [WHITE, 'M-28 22q6-9 20-9l8 8 8-8q14 0 20 9-28 14-56 0z'],
      [INK, 'M-19 20v2m9 1v2m20-2v2m9-5v2M-4 2q4 4 8 0', 1.5],
      [SUIT, 'M-15-20q-11-19 15-17 26-2 15 17z'],
      [GOLD, 'M-15-20q-11-19 15-17 26-2 15 17M0-21v-26m-4 4h8', 2.8],
      [GOLD, 'M-17-23h34v7h-34zM-33-20l6 8-6 8-6-8z'],
      [GOLD, 'M-33 38V-6m-5 3h10', 2.8],
    ],
  },
  S: {
    skin: SKINS.fair,
    mantle: BLUE,
    behind: [[HAIRS.white, 'M-15-19h30q8 18 4 32h-38q-4-14 4-32z']],
    front: [
      [HAIRS.white, 'M-13-5q4 7 13 3 9 4 13-3 3 22-13 33-16-11-13-33z'],
      [INK, 'M-8 5q5 1 8-3 3 4 8 3M-2 8h4', 1.3],
      [GOLD, 'M-16-16l-5-24 12 11 9-18 9 18 12-11-5 24z'],
      [BLUE, 'M0-29l3.5 4.5L0-20l-3.5-4.5z'],
      [STEEL, 'M29-26l3.5-8 3.5 8v48h-7z'],
      [GOLD, 'M24 23h17m-8.5 0v13', 3.4],
    ],
  },
};
