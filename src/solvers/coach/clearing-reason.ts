// Golf, TriPeaks and Pyramid build nothing, so their moves have reasons of their own.

import { afterMove, cardsMoved, countLiftable, usesStock } from '../../engine/moves.js';
import { topCard } from '../../engine/piles.js';
import { countCards, hasUnseenStock, pilesOf, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import type { Card } from '../../engine/cards.js';
import type { Reason } from './types.js';

function freeCards(position: Position, piles = position.piles): (Card | undefined)[] {
  return piles.filter((pile) => countLiftable(position, pile)).map(topCard);
}

/** The card that turning a seen stock brings up for the line's first pair. */
function reasonToTurn(position: Position, moves: readonly Move[]): Reason | undefined {
  if (hasUnseenStock(position)) return { aim: 'turnsStock' };
  const at = moves.findIndex((move) => move.with);
  if (at < 0) return undefined;
  const pair = cardsMoved(moves.slice(0, at).reduce(afterMove, position), moves[at]);
  const card = pair.find((each) => !freeCards(position).includes(each));
  return card ? { aim: 'reaches', card } : undefined;
}

export function clearingReason(position: Position, moves: readonly Move[]): Reason | undefined {
  const [move, next] = moves;
  if (usesStock(move)) return reasonToTurn(position, moves);
  const after = afterMove(position, move);
  if (countCards(after, 'tableau') === countCards(position, 'tableau'))
    return { aim: 'thinsStock' };
  if (move.to === 'waste' && next && !usesStock(next)) return { aim: 'playsInARow' };
  const wereFree = freeCards(position);
  const uncovers = freeCards(after, pilesOf(after, 'tableau')).some(
    (card) => !wereFree.includes(card),
  );
  return { aim: uncovers ? 'uncovers' : 'clearsTable' };
}
