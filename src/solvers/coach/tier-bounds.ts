// Made by scripts/tune-coach.ts.

/** Each row is the ease from which a deal is medium, and from which it is easy. */
// prettier-ignore
export const TIER_BOUNDS: Record<string, number[]> = {
  'threes-company': [290, 469],
  'thumb-and-pouch': [550, 1000],
  'klondike': [495, 901],
  'klondike-draw-three': [163, 352],
  'chinaman': [198, 510],
  'freecell': [133, 380],
  'spider-one-suit': [550, 819],
  'spider-two-suits': [152, 182],
  'spider': [109, 122],
  'forty-thieves': [227, 283],
  'deuces': [422, 919],
  'pyramid': [550, 1000],
  'tripeaks': [547, 1000],
  'golf': [425, 484],
  'klondike-vegas': [101, 141],
  'yukon': [273, 594],
};
