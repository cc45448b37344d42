// The coach's careful play. docs/internals/coach-methods.md describes it.

import { stockMove } from '../../../engine/moves.js';
import { hasUnseenStock, type Position } from '../../../engine/position.js';
import type { Move } from '../../../engine/ruleset.js';
import { isStockAndWaste, rulesOf } from '../../../games/stock-and-waste/ruleset.js';
import type { Search } from '../../search.js';
import { hasOnlyRuns } from '../../stock-and-waste/runs.js';
import { fitsSuitRuns } from '../../suit-runs/index.js';
import { styleFor } from '../choose-player.js';
import { extend, type Playout } from '../player.js';
import type { Style } from '../style.js';
import { countUnseen } from '../unseen.js';
import { oneDeckOutline } from './one-deck-outline.js';
import { TURN, type Outline } from './outline.js';
import { findPlans, type Plan } from './plans.js';
import { race } from './race.js';
import { bringOut, playObvious, tidyUp, withoutDetours } from './route.js';
import { suitRunsOutline } from './suit-runs-outline.js';

/** How many of the best plans are tried, before the choice is left to the quick player. */
const MOST_ROUTES = 4;

/** How to outline a position, if its game has an outline. */
function outlinerFor(position: Position): ((position: Position) => Outline) | undefined {
  if (fitsSuitRuns(position)) return suitRunsOutline;
  const hasOneDeck = isStockAndWaste(position.ruleset) && rulesOf(position).decks === 1;
  return hasOneDeck && hasOnlyRuns(position) ? oneDeckOutline : undefined;
}

/** Whether the whole stock can be seen at no cost, and its order matters to every play. */
function looksThroughStock(position: Position): boolean {
  if (!isStockAndWaste(position.ruleset) || !hasUnseenStock(position)) return false;
  const { redeals, turn } = rulesOf(position);
  return redeals === 'unlimited' && turn > 1;
}

/** The moves that carry a plan out. An outline may allow what the real table does not. */
function* movesFor(start: Playout, outline: Outline, plan: Plan, style: Style): Search<Move[]> {
  const playout = { ...start, moves: [...start.moves] };
  for (const step of plan) {
    if (step === TURN) {
      yield* tidyUp(playout, style);
      extend(playout, stockMove(playout.end)!);
    } else if (!(yield* bringOut(playout, outline.faceOf(step), style))) {
      return [];
    }
    outline.take(step);
  }
  return playout.moves;
}

/** The best moves up to the next that shows an unseen card. Empty if none is found. */
export function* plannedLine(position: Position): Search<Move[]> {
  const outliner = outlinerFor(position);
  if (!outliner) return [];
  const style = styleFor(position.ruleset)!;
  const playout: Playout = { moves: [], end: position };
  while (yield* playObvious(playout, style)) {
    if (countUnseen(playout.end) < countUnseen(position)) return playout.moves;
  }
  if (looksThroughStock(position)) return [...playout.moves, stockMove(playout.end)!];

  const outline = outliner(playout.end);
  const plans = yield* race(outline, yield* findPlans(outline));
  for (const plan of plans.slice(0, MOST_ROUTES)) {
    const moves = yield* movesFor(playout, outline.dealt(outline.unseen), plan, style);
    if (moves.length) return withoutDetours(position, moves);
  }
  return [];
}
