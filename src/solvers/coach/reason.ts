import type { Card } from '../../engine/cards.js';
import { afterMove, legalMoves, usesStock } from '../../engine/moves.js';
import { topCard } from '../../engine/piles.js';
import {
  countCards,
  countFaceDown,
  hasUnseenStock,
  pileOf,
  pilesOf,
  type Position,
} from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { clearingReason } from './clearing-reason.js';
import type { Aim, Reason } from './types.js';
import { isClearingGame, yukonRulesOf } from '../more-families.js';

/** Whether the waste's card could take the only empty column, and has no other place. */
function sparesLastColumn(position: Position): boolean {
  const card = pilesOf(position, 'waste').map(topCard)[0];
  const empty = pilesOf(position, 'tableau').filter(({ pieces }) => !pieces.length);
  const takers = position.piles.filter((pile) => card && position.ruleset.accepts(pile, card));
  return empty.length === 1 && takers.length === 1 && takers[0] === empty[0];
}

/** The moves of a line, each with the first of the cards that it carries. */
function withCards(position: Position, moves: readonly Move[]): (Move & { card: Card })[] {
  return moves.map((move) => {
    const { card } = pileOf(position, move.from).pieces.at(-move.count)!;
    position = afterMove(position, move);
    return { ...move, card };
  });
}

function reasonToPress(position: Position, moves: readonly Move[]): Reason | undefined {
  if (hasUnseenStock(position)) {
    if (sparesLastColumn(position)) return { aim: 'keepsColumn' };
    // Cards that turn onto a waste leave the columns as they are, so a move there can wait.
    const putsOff = moves[0].to === 'waste' && !legalMoves(position).every(usesStock);
    return { aim: putsOff ? 'seesStock' : 'turnsStock' };
  }
  const play = withCards(position, moves).find((move) => move.from === 'waste' && !usesStock(move));
  return play && { aim: 'reaches', card: play.card };
}

/** Spider's stock deals only when no column is empty. */
function fillsToDeal(position: Position, moves: readonly Move[]): boolean {
  const deal = moves.at(-1)!;
  const fills = moves.slice(0, -1).every(({ to }) => !pileOf(position, to).pieces.length);
  return fills && deal.from === 'stock' && deal.to !== 'waste';
}

/** What the move gains by itself. */
function gainOf(position: Position, move: Move): Aim | undefined {
  const after = afterMove(position, move);
  const [from, to] = [pileOf(position, move.from), pileOf(position, move.to)];
  if (countCards(after, 'foundation') > countCards(position, 'foundation')) return 'goesHome';
  if (countFaceDown(after) < countFaceDown(position)) return 'uncovers';
  if (from.kind === 'waste') return 'playsWaste';
  if (from.kind === 'cell') return 'freesCell';
  const fillsAnother = to.kind === 'tableau' && !to.pieces.length;
  const isWholeColumn = from.kind === 'tableau' && move.count === from.pieces.length;
  return isWholeColumn && !fillsAnother ? 'freesColumn' : undefined;
}

/** The next use that the line makes of the place that its first move clears, or else provides. */
function laterUse(position: Position, moves: readonly Move[]): Reason | undefined {
  const [first, ...rest] = withCards(position, moves).filter((move) => !usesStock(move));
  const isTakenBack = pileOf(position, first.from).kind === 'foundation';
  const place = isTakenBack ? first.to : first.from;
  const use = rest.find(({ from, to }) => from === place || to === place);
  // The card's own name, for itself or for its twin, would only puzzle.
  if (!use || use.card === first.card) return undefined;
  if (use.to === place) return { aim: 'makesRoom', card: use.card };
  // In Yukon a card under others is out of reach only of the foundations.
  const wasInReach = yukonRulesOf(position.ruleset) && !use.to.startsWith('foundation');
  return isTakenBack || wasInReach ? undefined : { aim: 'reaches', card: use.card };
}

/** Whether more cards then move together, or the cards leave one that they were not built on. */
function lengthensRun(position: Position, move: Move): boolean {
  const { ruleset } = position;
  const from = pileOf(position, move.from);
  const to = pileOf(afterMove(position, move), move.to);
  const beneath = { ...from, pieces: from.pieces.slice(0, -move.count) };
  const wasBuilt = ruleset.accepts(beneath, from.pieces.at(-move.count)!.card);
  const joins = from.kind === 'tableau' && to.pieces.length > move.count;
  // Yukon lifts cards that are no run, so their number says nothing.
  const liftsMore = !yukonRulesOf(ruleset) && ruleset.liftable(to) > ruleset.liftable(from);
  return joins && (!wasBuilt || liftsMore);
}

/** Why the first move of a line is made. Undefined where nothing true and useful can be said. */
export function reasonFor(position: Position, moves: readonly Move[]): Reason | undefined {
  if (isClearingGame(position.ruleset)) return clearingReason(position, moves);
  const [move] = moves;
  if (usesStock(move)) return reasonToPress(position, moves);
  const gain = gainOf(position, move) ?? (fillsToDeal(position, moves) && 'fillsColumn');
  if (gain) return { aim: gain };
  return (
    laterUse(position, moves) ?? (lengthensRun(position, move) ? { aim: 'buildsRun' } : undefined)
  );
}
