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
  type Layer,
} from './palette.js';

const SMILE: Layer = [INK, 'M-3 2q3 2 6 0', 1.3];

/** Clubs has the bow, diamonds the banner, hearts the lute and spades the pike. */
export const JACKS: Record<string, Figure> = {
  C: {
    skin: SKINS.brown,
    mantle: WOOD,
    behind: [[HAIRS.black, 'M-14-19h28q4 9 1 17h-30q-3-8 1-17z']],
    front: [
      SMILE,
      [
        GREEN,
        'M-22-14l25-24q10 8 15 23-20-5-40 1zM-7 11l7 7 7-7 14 7-8 3 1 7-8-3-6 5-6-5-8 3 1-7-8-3z',
      ],
      [GOLD, 'M8-21q0-18 16-24 1 17-16 24z'],
      [WOOD, 'M-28-26q-24 30 0 60', 3],
      [STEEL, 'M-28-26v60', 1],
    ],
  },
  D: {
    skin: SKINS.fair,
    mantle: PURPLE,
    behind: [[HAIRS.blond, 'M-14-19h28q6 14 5 25-19 4-38 0-1-11 5-25z']],
    front: [
      SMILE,
      [WHITE, 'M-17 13l5-4 4 3 4-2 4 3 4-3 4 2 4-3 5 4-2 6-5-1-3 4-4-2-3 3-3-3-4 2-3-4-5 1z'],
      [PURPLE, 'M-12-20l2-17h20l2 17q12 0 13 5-25 3-50 0 1-5 13-5z'],
      [GOLD, 'M-11-23h22M30 40V-44', 2.8],
      [SUIT, 'M31-42h12l-4 8 4 8h-12z'],
    ],
  },
  H: {
    skin: SKINS.tan,
    mantle: BLUE,
    behind: [[HAIRS.brown, 'M-14-19h28q6 14 4 23-18 5-36 0-2-9 4-23z']],
    front: [
      [HAIRS.brown, 'M0 0q-4 3-8-1M0 0q4 3 8-1M0 6v3', 1.8],
      [GOLD, 'M-4-27q-4-18-26-18 3 18 26 18z'],
      [SUIT, 'M15-15c16-9 2-21-14-18-16 1-25 9-16 18q15-5 30 0z'],
      [GOLD, 'M-15-16q15-5 30 0', 2.6],
      [WOOD, 'M29 24l6-36 5-4', 3.6],
      [GOLD, 'M30 14c10 8 12 30-3 30s-9-24 3-30z'],
      [INK, 'M28 28a3 3 0 1 0 .01 0z'],
    ],
  },
  S: {
    skin: SKINS.dark,
    mantle: STEEL,
    behind: [[STEEL, 'M-16-18h32v26l-8 6h-16l-8-6z']],
    front: [
      [WHITE, 'M-3 2q3 2 6 0', 1.4],
      [BLUE, 'M-2-33q2-16 18-13 12 4 10 20-6-14-22-6z'],
      [STEEL, 'M-16-14q0-21 16-21t16 21z'],
      [GOLD, 'M-17-15h34M0-34v19M-9 15q9 6 18 0', 2.6],
      [WOOD, 'M-32 40V-24', 3],
      [STEEL, 'M-32-44l5 15-5 6-5-6z'],
      [BLUE, 'M-37-21h10', 3],
    ],
  },
};
