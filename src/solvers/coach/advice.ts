import { isWon, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { decide } from '../decide.js';
import type { Search, Solution } from '../search.js';
import { limitSteps } from '../steps.js';
import { playerFor } from './choose-player.js';
import { playUntil, type Player } from './player.js';
import { countUnseen } from './unseen.js';

const ENDGAME_STEPS = 4000;
const WHOLE_GAME_STEPS = 60_000;

/** Only for a position with no unseen card, where the solver knows no more than the player. */
function solveOpen(position: Position): Search<Solution | undefined> {
  // Where every card is dealt face up, the solver has the whole game to play, and not just its end.
  const dealsFaceUp = !position.ruleset.draw && !position.ruleset.longestColumn.down;
  return limitSteps(decide(position), dealsFaceUp ? WHOLE_GAME_STEPS : ENDGAME_STEPS);
}

/** A win from a position with no unseen card, if one is found. */
function* finish(position: Position, player: Player): Search<Move[]> {
  const solution = yield* solveOpen(position);
  if (solution?.verdict === 'unwinnable') return [];
  if (solution?.verdict !== 'winnable') {
    const { moves, end } = yield* playUntil(position, player, -1);
    return isWon(end) ? moves : [];
  }
  // The solver's lines from two neighbouring positions may each begin by moving to the other.
  // The player's own cannot, so the line opens with one that the solver finishes without undoing.
  const openings = player.openings ? yield* player.openings(position) : [];
  for (const { moves, end } of openings) {
    const rest = yield* limitSteps(decide(end), ENDGAME_STEPS);
    const takesBack = rest?.moves.some(({ from }) => from.startsWith('foundation'));
    if (rest?.verdict === 'winnable' && !takesBack) return [...moves, ...rest.moves];
  }
  return solution.moves;
}

/** The fair player's moves, up to the next that shows an unseen card or to the win. */
export function* fairLine(position: Position): Search<Move[]> {
  const player = playerFor(position.ruleset);
  const unseen = countUnseen(position);
  if (!unseen) return yield* finish(position, player);
  const { moves, end } = yield* playUntil(position, player, unseen - 1);
  return countUnseen(end) < unseen || isWon(end) ? moves : [];
}

/** Whether following `fairLine` wins. It spares the solver wherever the player wins unaided. */
export function* winsBlind(position: Position): Search<boolean> {
  const player = playerFor(position.ruleset);
  const { end: open } = yield* playUntil(position, player, 0);
  if (countUnseen(open)) return isWon(open);
  const { end } = yield* playUntil(open, player, -1);
  return isWon(end) || (yield* solveOpen(open))?.verdict === 'winnable';
}
