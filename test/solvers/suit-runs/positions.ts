import { DECK, heightOf, rankAt, SUIT_SIZE, SUITS, type Card } from '../../../src/engine/cards.js';
import {
  applyMove,
  defineVariant,
  fromLayout,
  legalMoves,
  type Position,
  type Rules,
} from '../../../src/engine.js';
import { rulesFor } from '../../support/rules.js';
import { shuffled } from '../../../src/engine/shuffle.js';
import { findRuleset } from '../../../src/games/catalog.js';

/** The id of a game that is Three's Company but for the given rules. */
export function variantWith(id: string, changes: Partial<Rules>): string {
  if (!findRuleset(id)) defineVariant(id, { ...rulesFor('threes-company'), name: id, ...changes });
  return id;
}

/** Fewer columns fill the table sooner, and leave few enough positions to try them all. */
function variantWithColumns(count: number): string {
  if (count === 8) return 'threes-company';
  return variantWith(`columns-${count}`, { columns: Array(count).fill(1) });
}

interface Sketch {
  /** Each column's cards, separated by spaces. */
  columns: string[];
  /** The top card comes last. */
  waste?: string;
  /** The next card comes first. */
  stock?: string;
}

/** A position in which every card that is not named is on a foundation. */
export function sketch({ columns, waste = '', stock = '' }: Sketch): Position {
  const read = (text: string): Card[] => text.split(' ').filter(Boolean);
  const named = [...columns, waste, stock].flatMap(read);
  const foundation = (suit: string, copy: number): Card[] =>
    Array.from({ length: SUIT_SIZE }, (_, height) => rankAt(height, '3') + suit).filter(
      (card) => named.filter((other) => other === card).length <= copy,
    );
  return fromLayout({
    variant: variantWithColumns(columns.length),
    stock: read(stock).reverse(),
    waste: read(waste),
    foundations: [...SUITS].flatMap((suit) => [foundation(suit, 0), foundation(suit, 1)]),
    tableau: columns.map((column) => ({ down: [], up: read(column) })),
  });
}

/** Plays seeded random moves, pointless ones included. */
export function wander(position: Position, moveCount: number, seed: string): Position {
  for (let step = 0; step < moveCount; step++) {
    const [move] = shuffled(legalMoves(position), `${seed} ${step}`);
    if (move) position = applyMove(position, move);
  }
  return position;
}

/** A random position in which only the highest `ranks` of some suits are off the foundations. */
export function endgame(seed: string, columns: number, suits: string, ranks: number): Position {
  const inPlay = (card: Card): boolean =>
    suits.includes(card[1]) && heightOf(card, '3') >= SUIT_SIZE - ranks;
  const cards = shuffled([...DECK, ...DECK].filter(inPlay), seed);
  return sketch({ columns: cards.splice(0, columns), stock: cards.join(' ') });
}
