import { cardsOf, type Card } from '../../../src/engine/cards.js';
import { applyMove, isWon, legalMoves, type Position } from '../../../src/engine.js';
import { pileOf } from '../../../src/engine/position.js';

/** Equal for positions that differ only in the order of their columns or foundations. */
function keyOf({ piles }: Position): string {
  return piles
    .map(({ kind, pieces }) =>
      kind === 'foundation' ? pieces.at(-1)?.card : kind + cardsOf(pieces),
    )
    .sort()
    .join(' ');
}

/**
 * Tries every sequence of the engine's legal moves. To keep that quick, only the cards that pass
 * `mayComeBack` are taken off the foundations.
 */
export function winsByBruteForce(start: Position, mayComeBack: (card: Card) => boolean): boolean {
  const seen = new Set<string>();
  const open = [start];
  for (let position = open.pop(); position; position = open.pop()) {
    if (isWon(position)) return true;
    for (const move of legalMoves(position)) {
      const from = pileOf(position, move.from);
      if (from.kind === 'foundation' && !mayComeBack(from.pieces.at(-1)!.card)) continue;
      const next = applyMove(position, move);
      const key = keyOf(next);
      if (!seen.has(key)) open.push(next);
      seen.add(key);
    }
  }
  return false;
}
