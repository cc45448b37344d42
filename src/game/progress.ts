import { cardsOf, type Card } from '../engine/cards.js';
import { applyMove, legalMoves, stockMove, usesStock } from '../engine/moves.js';
import type { Move } from '../engine/ruleset.js';
import { pilesOf, hasUnseenStock, type Position } from '../engine/position.js';
import type { Search } from '../solvers/search.js';

// Progress is uncovering a card, seeing a new stock card, playing from the waste, or having more
// cards home than now. The search stops at the first of these, so it never looks at a hidden card.

const FULL_SEARCH = 30_000;
const QUICK_SEARCH = 200;

/** The first move on a shortest way to progress, `none` if there is no way, or `unsure`. */
type Finding = Move | 'none' | 'unsure';

interface Scope {
  /** Cards that could come off the waste, now or after turning the stock. */
  wasteCards: Card[];
  takeBack: boolean;
  positionLimit: number;
  avoid: Position[];
}

function topOfWaste(position: Position): Card[] {
  return pilesOf(position, 'waste').flatMap((pile) => cardsOf(pile.pieces.slice(-1)));
}

/** Turning the stock leaves the table alone, so its cycle is worked out once, apart from it. */
function reachableWasteCards(start: Position): Card[] {
  const cards = new Set<Card>();
  let position: Position | undefined = start;
  while (position && position.redealsUsed < start.redealsUsed + 2) {
    for (const card of topOfWaste(position)) cards.add(card);
    const turn = stockMove(position);
    position = turn && applyMove(position, turn);
  }
  return [...cards];
}

/** The same for tables that differ only in the order of their columns or foundations. */
function tableKey({ piles }: Position): string {
  return piles
    .slice(2)
    .map(({ kind, hidden, pieces }) => kind[0] + hidden + cardsOf(pieces).join(''))
    .sort()
    .join();
}

function cardsHome(position: Position): number {
  return pilesOf(position, 'foundation').reduce((sum, pile) => sum + pile.pieces.length, 0);
}

function cardsHidden(position: Position): number {
  return pilesOf(position, 'tableau').reduce((sum, pile) => sum + pile.hidden, 0);
}

function* findProgress(start: Position, scope: Scope): Search<Finding> {
  const visited = [start, ...scope.avoid];
  const seen = new Set(visited.map(tableKey));
  // Putting back a card that was just taken from a foundation gains nothing.
  const mostHome = Math.max(...visited.map(cardsHome));
  const queue: [Position, firstMove?: Move][] = [[start]];
  for (const [position, firstMove] of queue) {
    const moves = legalMoves(position).filter((move) => !usesStock(move));
    for (const move of moves) {
      if (move.from === 'waste' || (!scope.takeBack && move.from.startsWith('found'))) continue;
      const next = applyMove(position, move);
      const key = tableKey(next);
      if (seen.has(key)) continue;
      if (cardsHome(next) > mostHome || cardsHidden(next) < cardsHidden(start)) {
        return firstMove ?? move;
      }
      seen.add(key);
      queue.push([next, firstMove ?? move]);
    }
    const fits = (card: Card): boolean =>
      position.piles.some((pile) => start.ruleset.accepts(pile, card));
    if (scope.wasteCards.some(fits)) {
      return firstMove ?? moves.find((move) => move.from === 'waste') ?? stockMove(start)!;
    }
    if (seen.size > scope.positionLimit) return 'unsure';
    yield;
  }
  return 'none';
}

function searchEverything(position: Position, avoid: Position[]): Search<Finding> {
  const wasteCards = reachableWasteCards(position);
  return findProgress(position, { wasteCards, takeBack: true, positionLimit: FULL_SEARCH, avoid });
}

/** A sensible move when no winning line is known. It never leads back to `previous`. */
export function* guessMove(position: Position, previous: Position[]): Search<Move | undefined> {
  const easy = yield* findProgress(position, {
    wasteCards: topOfWaste(position),
    takeBack: false,
    positionLimit: QUICK_SEARCH,
    avoid: previous,
  });
  if (typeof easy === 'object') return easy;
  if (hasUnseenStock(position)) return stockMove(position);
  const hard = yield* searchEverything(position, previous);
  return typeof hard === 'object' ? hard : undefined;
}
