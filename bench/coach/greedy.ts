import { afterMove, legalMoves, stockMove, usesStock } from '../../src/engine/moves.js';
import { isWon, pileOf, type Position } from '../../src/engine/position.js';
import type { Move } from '../../src/engine/ruleset.js';

/** Enough to go through any stock twice. */
const MOST_IDLE_MOVES = 100;

/** How much the player wants a move. It never makes one that scores 0. */
function appealOf(position: Position, move: Move): number {
  if (usesStock(move)) return 2;
  const { ruleset } = position;
  const from = pileOf(position, move.from);
  const to = pileOf(position, move.to);
  const ontoCard = Number(to.kind === 'tableau' && to.pieces.length > 0);
  if (from.kind === 'foundation') return 0;
  // Golf and TriPeaks play to the waste. In Pyramid, the more cards leave the tableau the better.
  if (to.kind === 'waste') return 9;
  if (move.with) return 7 + [move.from, move.with].filter((id) => id.startsWith('tableau')).length;
  if (to.kind === 'foundation') return 9;
  if (from.kind !== 'tableau') return 3 + ontoCard;

  const left = from.pieces.slice(0, -move.count);
  if (left.length && left.length === from.hidden) return 7 + ontoCard;
  const hasSeat =
    left.length && ruleset.accepts({ ...from, pieces: left }, from.pieces[left.length].card);
  // A tap's merit tells Spider's own suit from the others.
  if (ontoCard && !hasSeat) return 5 + ruleset.tapMerit(from, to, move.count) / 10;
  const isLastResort = !ontoCard && left.length && !stockMove(position);
  return isLastResort ? 1 + move.count / 100 : 0;
}

/**
 * The baseline: a player that never looks ahead. It goes home if it can, or else uncovers a card,
 * moves a run that has no seat, plays the waste or a cell, or turns the stock. Where the aim is
 * to clear the table, it makes any play that it can before it turns the stock.
 */
export function winsGreedily(position: Position): boolean {
  let best = -Infinity;
  for (let idle = 0; idle < MOST_IDLE_MOVES && !isWon(position); idle++) {
    const [choice] = legalMoves(position)
      .map((move) => ({ move, appeal: appealOf(position, move) }))
      .sort((a, b) => b.appeal - a.appeal);
    if (!choice?.appeal) break;
    position = afterMove(position, choice.move);
    const progress = position.ruleset.progress(position).reduce((sum, part) => sum + part);
    if (progress > best) [best, idle] = [progress, 0];
  }
  return isWon(position);
}
