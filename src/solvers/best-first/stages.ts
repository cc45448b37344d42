import type { Play } from './piles.js';
import type { Guide } from './tree.js';

/** How a search spreads its effort over a game in which the stock is gone through once. */
export interface Pace {
  /** The levels that lie between one draw from the stock and the next. */
  levelsPerStage: number;
  /** A position met in more arrangements than this no longer counts as a step forward. */
  freshRepeats: number;
  /** The cost of each earlier arrangement. */
  repeat: number;
}

/**
 * Starts a new band of levels at each draw, so that a position competes only with others that have
 * drawn the same cards. `offer` reports each play with its cost, and says which one draws.
 */
export function guideInStages(
  { levelsPerStage, freshRepeats, repeat }: Pace,
  hasStock: () => boolean,
  offer: (report: (play: Play, cost: number, draws?: boolean) => void) => void,
): Guide {
  return (queue, level, repeats) => {
    const nextStage = level - (level % levelsPerStage) + levelsPerStage;
    const advances = repeats < freshRepeats && !(level + 1 === nextStage && hasStock());
    const nextLevel = advances ? level + 1 : level;
    offer((play, cost, draws) =>
      queue(play, draws ? nextStage : nextLevel, cost + repeats * repeat),
    );
  };
}
