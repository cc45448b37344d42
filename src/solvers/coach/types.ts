/** What a piece of fair advice is for, as a player would put it. */
export type Reason =
  | 'goesHome'
  | 'uncovers'
  | 'freesColumn'
  | 'keepsColumn'
  | 'playsWaste'
  | 'makesRoom'
  | 'buildsRun'
  | 'freesCell'
  | 'fillsColumn'
  | 'turnsStock';

export const TIERS = ['easy', 'medium', 'hard'] as const;

/** How hard a winnable deal is to win without seeing its hidden cards. */
export type Tier = (typeof TIERS)[number];
