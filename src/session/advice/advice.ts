import type { Move } from '../../engine/ruleset.js';
import type { Odds, Reason } from '../../solvers/coach/types.js';
import type { Verdict } from '../../solvers/search.js';

export interface Hint {
  verdict: Verdict;
  /** The next move of a winning line; the fair player's when the verdict is `unknown`; or null. */
  move: Move | null;
}

/** Moves to follow: the solver's way to a win, or the fair player's way to the next unseen card. */
export interface HintLine {
  verdict: 'winnable' | 'unknown';
  moves: readonly Move[];
}

/** Where a lost game went wrong. */
export interface TurningPoint {
  /** The number of moves after which the game was last proved winnable, if it ever was. */
  moveCount?: number;
  /** A move that would have kept it so. */
  better?: Move;
  /** Whether the position after that one is proved lost; with no `moveCount`, the deal itself. */
  certain: boolean;
}

/** The answer to the player's last question. */
export type Advice =
  | ({ kind: 'hint'; move: Move; reason?: Reason } & HintLine)
  | { kind: 'no-hint' }
  | ({ kind: 'lost' } & TurningPoint)
  /** Whether the fair player agrees is said only where it has a choice, and cards were unseen. */
  | ({ kind: 'look-back'; fairPlayerAgrees?: boolean } & TurningPoint)
  | ({ kind: 'odds' } & Odds);
