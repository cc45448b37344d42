import { cardsOf, type Card } from '../../src/engine/cards.js';
import { applyMove, isWon, legalMoves, type Position } from '../../src/engine.js';
import { redealsLeft } from '../../src/engine/moves.js';
import { countCards, pileOf, pilesOf } from '../../src/engine/position.js';
import { isSpider } from '../../src/games/spider.js';
import type { Verdict } from '../../src/solver.js';

/** Equal for positions that differ only in the order of their piles, where that cannot matter. */
export function keyOf(position: Position): string {
  const dealsToColumns = isSpider(position.ruleset) && countCards(position, 'stock') > 0;
  const piles = position.piles.map(({ kind, hidden, pieces }) =>
    kind === 'foundation' ? pieces.at(-1)?.card : kind + hidden + cardsOf(pieces).join(''),
  );
  return (dealsToColumns ? piles : piles.sort()).join() + redealsLeft(position);
}

function cardsHome(position: Position): number {
  return pilesOf(position, 'foundation').reduce((sum, pile) => sum + pile.pieces.length, 0);
}

/**
 * Tries every sequence of the engine's legal moves, and shares no code with the solver. Positions
 * with most cards home go first, so a win is usually found well within the limit. To keep a search
 * with no limit quick, `mayComeBack` can rule out cards being taken off the foundations.
 */
export function bruteForce(
  start: Position,
  positionLimit = Infinity,
  mayComeBack: (card: Card) => boolean = () => true,
): Verdict {
  const seen = new Set([keyOf(start)]);
  const byCardsHome = [[start]];
  while (seen.size < positionLimit) {
    const position = byCardsHome.findLast((waiting) => waiting?.length)?.pop();
    if (!position) return 'unwinnable';
    if (isWon(position)) return 'winnable';
    for (const move of legalMoves(position)) {
      const { kind, pieces } = pileOf(position, move.from);
      if (kind === 'foundation' && !mayComeBack(pieces.at(-1)!.card)) continue;
      const next = applyMove(position, move);
      const key = keyOf(next);
      if (!seen.has(key)) (byCardsHome[cardsHome(next)] ??= []).push(next);
      seen.add(key);
    }
  }
  return 'unknown';
}
