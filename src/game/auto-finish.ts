import type { Piece } from '../engine/cards.js';
import { accepts, stockMove } from '../engine/moves.js';
import {
  isWon,
  pilesOf,
  stockOf,
  wasteOf,
  type Move,
  type Pile,
  type Position,
} from '../engine/position.js';

/** A copy of a position whose cards are moved in place, far faster than `applyMove` can. */
type Sketch = Position & { redealsUsed: number };
type LoosePile = Pile & { pieces: Piece[] };

/** Plays to the lowest foundation that can be built on. */
function playHome(
  sketch: Sketch,
  foundations: LoosePile[],
  sources: LoosePile[],
): Move | undefined {
  for (const foundation of foundations) {
    const source = sources.find(
      ({ pieces }) => pieces.length && accepts(sketch.variant, foundation, pieces.at(-1)!.card),
    );
    if (!source) continue;
    foundation.pieces.push(source.pieces.pop()!);
    foundations.sort(lowestFirst);
    return { from: source.id, to: foundation.id, count: 1 };
  }
  return undefined;
}

function lowestFirst(a: Pile, b: Pile): number {
  return a.pieces.length - b.pieces.length || a.index - b.index;
}

function turnStock(sketch: Sketch): Move | undefined {
  const [stock, waste] = [stockOf(sketch), wasteOf(sketch)] as LoosePile[];
  const move = stockMove(sketch);
  if (!move) return undefined;
  const [from, to] = move.to === 'stock' ? [waste, stock] : [stock, waste];
  to.pieces.push(...from.pieces.splice(-move.count).reverse());
  if (to === stock) sketch.redealsUsed++;
  return move;
}

/**
 * The moves that win by only playing cards home and turning the stock, if there are any. They
 * are found by playing them out, so an offer to finish is never a guess.
 */
export function finishingMoves(start: Position): Move[] | undefined {
  if (isWon(start) || pilesOf(start, 'tableau').some((column) => column.hidden)) return undefined;
  const piles = start.piles.map((pile) => ({ ...pile, pieces: [...pile.pieces] }));
  const sketch = { ...start, piles } as unknown as Sketch;
  const waste = wasteOf(sketch) as LoosePile;
  const foundations = pilesOf(sketch, 'foundation').sort(lowestFirst) as LoosePile[];
  const sources = [...pilesOf(sketch, 'tableau'), waste] as LoosePile[];
  const moves: Move[] = [];
  let justTurned = false;
  let idleRedeals = 0;
  // The pass between two idle redeals has shown every card that turning can bring up.
  while (idleRedeals < 2) {
    // A turn changes nothing but the waste's card.
    const home = playHome(sketch, foundations, justTurned ? [waste] : sources);
    const move = home ?? turnStock(sketch);
    if (!move) break;
    justTurned = !home;
    if (home) idleRedeals = 0;
    if (move.to === 'stock') idleRedeals++;
    moves.push(move);
  }
  return isWon(sketch) ? moves : undefined;
}
