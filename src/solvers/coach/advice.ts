import { afterMove } from '../../engine/moves.js';
import { isWon, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import type { Search } from '../search.js';
import { playerFor } from './choose-player.js';
import { finishingLine, lineWithFewUnseen } from './endgame.js';
import { plannedLine } from './planning/index.js';
import { lineToNewCard } from './player.js';
import { lineToProgress } from './progress.js';
import { countUnseen, reshuffled } from './unseen.js';

/** With no more unseen cards than this, the solver is asked about every order of them. */
const FEW_UNSEEN = 3;

/** The moves up to the next that shows an unseen card, or to the win. Empty if none is found. */
function* bestLine(position: Position): Search<Move[]> {
  const unseen = countUnseen(position);
  if (!unseen) return yield* finishingLine(position);
  if (unseen <= FEW_UNSEEN) return yield* lineWithFewUnseen(position);
  const planned = yield* plannedLine(position);
  return planned.length ? planned : yield* lineToNewCard(position, playerFor(position.ruleset));
}

/** The coach's moves. Where it sees no way to a new card or the win, any progress will do. */
export function* fairLine(position: Position): Search<Move[]> {
  if (isWon(position)) return [];
  // The searches are given a guess at the unseen cards, so that none of them can peek.
  const guess = reshuffled(position, '');
  const moves = yield* bestLine(guess);
  return moves.length ? moves : yield* lineToProgress(guess);
}

/** Whether following the coach wins. */
export function* coachWins(position: Position): Search<boolean> {
  for (;;) {
    const moves = yield* fairLine(position);
    if (!moves.length) return isWon(position);
    position = moves.reduce(afterMove, position);
  }
}
