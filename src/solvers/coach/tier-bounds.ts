// Made by scripts/tune-coach.ts.

/** Each row is the ease from which a deal is medium, and from which it is easy. */
// prettier-ignore
export const TIER_BOUNDS: Record<string, number[]> = {
  'threes-company': [290, 450],
  'thumb-and-pouch': [550, 1000],
  'klondike': [410, 910],
  'klondike-draw-three': [120, 210],
  'chinaman': [270, 710],
  'freecell': [90, 130],
  'spider-one-suit': [550, 910],
  'spider-two-suits': [130, 160],
  'spider': [110, 120],
  'forty-thieves': [210, 260],
  'deuces': [370, 820],
};
