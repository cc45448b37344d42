import type { Card } from '../../engine/cards.js';

/** What a move of fair advice is for, as a player would put it. */
export type Aim =
  | 'goesHome'
  | 'uncovers'
  | 'freesColumn'
  | 'keepsColumn'
  | 'playsWaste'
  | 'reaches'
  | 'makesRoom'
  | 'buildsRun'
  | 'freesCell'
  | 'fillsColumn'
  | 'seesStock'
  | 'turnsStock'
  | 'playsInARow'
  | 'clearsTable'
  | 'thinsStock';

export interface Reason {
  aim: Aim;
  /** The card that the move reaches, or makes room for. */
  card?: Card;
}

/** How many of some games the coach wins. They are exact if every order of the cards was played. */
export interface Odds {
  wins: number;
  games: number;
  isExact: boolean;
}

export const TIERS = ['easy', 'medium', 'hard'] as const;

/** How hard a winnable deal is to win without seeing its hidden cards. */
export type Tier = (typeof TIERS)[number];
