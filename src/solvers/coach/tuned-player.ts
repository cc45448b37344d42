import { stockMove } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { freeCellRulesOf } from '../../games/freecell.js';
import { isSpider } from '../../games/spider.js';
import { isStockAndWaste } from '../../games/stock-and-waste/ruleset.js';
import type { Search } from '../search.js';
import { lookAhead, showsCard } from './look-ahead.js';
import { extend, type Player, type Playout } from './player.js';
import { SeenGame, type SeenPosition } from './seen-game.js';
import type { Style } from './style.js';

/** How much further the player looks before giving up. */
const LAST_LOOK = 6;
const OPENINGS = 8;

/** The games that `weights.ts` serves. Beyond these, `plays.ts` knows only the moves of Yukon. */
export function suitsTunedPlayer(ruleset: Ruleset): boolean {
  return isStockAndWaste(ruleset) || isSpider(ruleset) || !!freeCellRulesOf(ruleset);
}

/** Adds the moves that lead to a position. */
export function follow(
  playout: Playout,
  { parent, presses, from, to, count }: SeenPosition,
): Playout {
  if (!parent) return playout;
  follow(playout, parent);
  while (presses--) extend(playout, stockMove(playout.end)!);
  const { piles } = playout.end;
  extend(playout, { from: piles[from].id, to: piles[to].id, count });
  return playout;
}

function* goalsAt(position: Position, style: Style, wanted?: number): Search<SeenPosition[]> {
  const game = new SeenGame(position, style);
  yield;
  const goals = yield* lookAhead(game, style.reach, wanted);
  return goals.length ? goals : yield* lookAhead(game, style.reach + LAST_LOOK, wanted);
}

/** Looks a few plays ahead, and judges positions by the weights of a style. */
export function tunedPlayer(style: Style): Player {
  return {
    *playOn(playout) {
      const [goal] = yield* goalsAt(playout.end, style);
      if (!goal) return false;
      if (!goal.parent) extend(playout, stockMove(playout.end)!);
      // The last play before a card shows is chosen afresh, with the whole reach to spend on it.
      else follow(playout, showsCard(goal) && goal.parent.parent ? goal.parent : goal);
      return true;
    },
    *openings(position) {
      const goals = yield* goalsAt(position, style, OPENINGS);
      return goals.map((goal) => follow({ moves: [], end: position }, goal));
    },
    workLeft(position) {
      const { root, hasUnseenStock } = new SeenGame(position, style);
      return root.chores + (hasUnseenStock ? 2 * position.piles[0].pieces.length : 0);
    },
  };
}
