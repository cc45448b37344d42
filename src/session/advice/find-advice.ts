import { isSameMove } from '../../engine/moves.js';
import { topCard } from '../../engine/piles.js';
import { pileOf, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { countUnseen, fairLine, findOdds, reasonFor } from '../../solvers/coach/index.js';
import { decideWithin } from '../../solvers/decide.js';
import { runInSlices } from '../../solvers/slices.js';
import type { Game } from '../play/game.js';
import type { Advice, HintLine, TurningPoint } from './advice.js';

const HINT_TIME_MS = 1500;
const LOOK_BACK_TIME_MS = 700;

async function findFairLine(position: Position, signal: AbortSignal): Promise<HintLine> {
  return { verdict: 'unknown', moves: (await runInSlices(fairLine(position), { signal })) ?? [] };
}

/** Where the solver has no verdict, the fair player's line stands in. Undefined for a lost game. */
async function findBestLine(
  position: Position,
  signal: AbortSignal,
): Promise<HintLine | undefined> {
  const limits = { timeLimitMs: HINT_TIME_MS, signal };
  const { verdict, moves } = await decideWithin(position, limits);
  if (verdict === 'unknown') return findFairLine(position, signal);
  return verdict === 'winnable' ? { verdict, moves } : undefined;
}

/** Moves only ever turn a winnable game into a lost one, so the turning point can be bisected. */
async function findTurningPoint(game: Game, signal: AbortSignal): Promise<TurningPoint> {
  let found: TurningPoint = { certain: true };
  let [winnable, notWinnable] = [-1, game.moveCount];
  while (notWinnable - winnable > 1 && !signal.aborted) {
    const middle = (winnable + notWinnable) >> 1;
    const limits = { timeLimitMs: LOOK_BACK_TIME_MS, signal };
    const { verdict, moves } = await decideWithin(game.positions[middle], limits);
    if (verdict === 'winnable') {
      // A winning line that starts with the move really made proves the next position too.
      let agreed = 0;
      while (middle + agreed + 1 < game.moveCount && moves[agreed + 1]) {
        if (!isSameMove(moves[agreed], game.moves[middle + agreed])) break;
        agreed++;
      }
      winnable = middle + agreed;
      found = { ...found, moveCount: winnable, better: moves[agreed] };
      if (winnable >= notWinnable) [notWinnable, found.certain] = [game.moveCount, true];
    } else {
      notWinnable = middle;
      found.certain = verdict === 'unwinnable';
    }
  }
  return found;
}

/** The next move of the line that the player is following, or of a new one. */
export async function findHint(
  game: Game,
  isFair: boolean,
  followed: HintLine | undefined,
  signal: AbortSignal,
): Promise<Advice> {
  const { position } = game;
  const line = followed ?? (await (isFair ? findFairLine : findBestLine)(position, signal));
  if (!line) return { kind: 'lost', ...(await findTurningPoint(game, signal)) };
  const { verdict, moves } = line;
  if (!moves.length) return { kind: 'no-hint' };
  // The solver's reasons lie in cards that the player has not seen.
  const reason = verdict === 'unknown' ? reasonFor(position, moves) : undefined;
  return { kind: 'hint', verdict, moves, move: moves[0], reason };
}

export async function estimateOdds({ position }: Game, signal: AbortSignal): Promise<Advice> {
  return { kind: 'odds', ...(await runInSlices(findOdds(position), { signal }))! };
}

/** Whether two moves put the same cards on the same sort of place. */
function isEquivalent(position: Position, a: Move, b: Move): boolean {
  if (a.with || b.with) return isSameMove(a, b);
  const [first, second] = [a, b].map(({ to }) => pileOf(position, to));
  const samePlace = first.kind === second.kind && topCard(first) === topCard(second);
  return samePlace && a.from === b.from && a.count === b.count;
}

/** Tells bad luck from a mistake, by asking what a good player would have done without peeking. */
export async function lookBack(game: Game, signal: AbortSignal): Promise<Advice> {
  const point = await findTurningPoint(game, signal);
  const position = game.positions[point.moveCount ?? -1];
  const [advised] =
    position && countUnseen(position) ? (await findFairLine(position, signal)).moves : [];
  const fairPlayerAgrees = advised && isEquivalent(position, advised, game.moves[point.moveCount!]);
  return { kind: 'look-back', fairPlayerAgrees, ...point };
}
