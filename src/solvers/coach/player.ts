import { afterMove, stockMove } from '../../engine/moves.js';
import { isWon, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { decide } from '../decide.js';
import type { Search, Solution } from '../search.js';
import { limitSteps } from '../steps.js';
import { SeenGame, type SeenPosition } from './seen-game.js';
import { lookAhead, showsCard } from './look-ahead.js';
import { styleOf, type Style } from './style.js';
import { countUnseen } from './unseen.js';

/** How much further the player looks before giving up. */
const LAST_LOOK = 6;
const SOLVER_STEPS = 4000;
/** In FreeCell the solver has the whole game to play, and not just its end. */
const FREECELL_STEPS = 60_000;
const OPENINGS_TRIED = 8;

/** Moves, and the position after them. */
export interface Playout {
  moves: Move[];
  end: Position;
}

function extend(line: Playout, move: Move): void {
  line.moves.push(move);
  line.end = afterMove(line.end, move);
}

/** Adds the moves that lead to a position. */
function follow(line: Playout, { parent, presses, from, to, count }: SeenPosition): Playout {
  if (!parent) return line;
  follow(line, parent);
  while (presses--) extend(line, stockMove(line.end)!);
  const { piles } = line.end;
  extend(line, { from: piles[from].id, to: piles[to].id, count });
  return line;
}

function* goalsAt(position: Position, style: Style, wanted?: number): Search<SeenPosition[]> {
  const game = new SeenGame(position, style);
  yield;
  const goals = yield* lookAhead(game, style.reach, wanted);
  return goals.length ? goals : yield* lookAhead(game, style.reach + LAST_LOOK, wanted);
}

/** Plays until at most `unseen` cards are still unseen, the game is won, or nothing helps. */
export function* playUntil(position: Position, style: Style, unseen: number): Search<Playout> {
  const line: Playout = { moves: [], end: position };
  while (countUnseen(line.end) > unseen && !isWon(line.end)) {
    const [goal] = yield* goalsAt(line.end, style);
    if (!goal) break;
    if (!goal.parent) extend(line, stockMove(line.end)!);
    // The last play before a card shows is chosen afresh, with the whole reach to spend on it.
    else follow(line, showsCard(goal) && goal.parent.parent ? goal.parent : goal);
  }
  return line;
}

/** Only for a position with no unseen card, where the solver knows no more than the player. */
function solveOpen(
  position: Position,
  steps = position.ruleset.family === 'freecell' ? FREECELL_STEPS : SOLVER_STEPS,
): Search<Solution | undefined> {
  return limitSteps(decide(position), steps);
}

/** A win from a position with no unseen card, if one is found. */
function* finish(position: Position, style: Style): Search<Move[]> {
  const solution = yield* solveOpen(position);
  if (solution?.verdict === 'unwinnable') return [];
  if (solution?.verdict !== 'winnable') {
    const { moves, end } = yield* playUntil(position, style, -1);
    return isWon(end) ? moves : [];
  }
  // The solver's lines from two neighbouring positions may each begin by moving to the other.
  // The player's own cannot, so the line opens with one that the solver finishes without undoing.
  for (const goal of yield* goalsAt(position, style, OPENINGS_TRIED)) {
    const { moves, end } = follow({ moves: [], end: position }, goal);
    const rest = yield* solveOpen(end, SOLVER_STEPS);
    const takesBack = rest?.moves.some(({ from }) => from.startsWith('foundation'));
    if (rest?.verdict === 'winnable' && !takesBack) return [...moves, ...rest.moves];
  }
  return solution.moves;
}

/** The fair player's moves, up to the next that shows an unseen card or to the win. */
export function* fairLine(position: Position): Search<Move[]> {
  const style = styleOf(position.ruleset);
  const unseen = countUnseen(position);
  if (!unseen) return yield* finish(position, style);
  const { moves, end } = yield* playUntil(position, style, unseen - 1);
  return countUnseen(end) < unseen ? moves : [];
}

/** Whether following `fairLine` wins. It spares the solver wherever the player wins unaided. */
export function* winsBlind(position: Position, style = styleOf(position.ruleset)): Search<boolean> {
  const { end: open } = yield* playUntil(position, style, 0);
  if (countUnseen(open)) return false;
  const { end } = yield* playUntil(open, style, -1);
  return isWon(end) || (yield* solveOpen(open))?.verdict === 'winnable';
}
