import { cardsOf, DECK, heightOf, type Card } from './cards.js';
import { demand, isObject, isWhole, quote } from './checks.js';
import {
  pilesOf,
  Position,
  stockOf,
  wasteOf,
  withPieces,
  type Pile,
  type PileId,
  type PileKind,
} from './position.js';
import { requireVariant, type Variant } from './variants.js';

/** A position as plain JSON. Every list runs bottom to top: the stock's last card is turned next. */
export interface Layout {
  variant: string;
  stock: Card[];
  waste: Card[];
  foundations: Card[][];
  tableau: { down: Card[]; up: Card[] }[];
  /** 0 when absent. */
  redealsUsed?: number;
}

export function toLayout(position: Position): Layout {
  const { variant, redealsUsed } = position;
  return {
    variant: variant.id,
    stock: cardsOf(stockOf(position).pieces),
    waste: cardsOf(wasteOf(position).pieces),
    foundations: pilesOf(position, 'foundation').map((pile) => cardsOf(pile.pieces)),
    tableau: pilesOf(position, 'tableau').map(({ pieces, hidden }) => ({
      down: cardsOf(pieces.slice(0, hidden)),
      up: cardsOf(pieces.slice(hidden)),
    })),
    ...(redealsUsed ? { redealsUsed } : {}),
  };
}

/** The position that a layout describes. A bad layout throws an error that names the cause. */
export function fromLayout(layout: Layout): Position {
  demand(isObject(layout), `A layout must be an object, not ${quote(layout)}.`);
  const variant = requireVariant(layout.variant);
  let nextId = 0;

  const makePile = (kind: PileKind, index: number, down: unknown, up: unknown): Pile => {
    const id = (kind === 'stock' || kind === 'waste' ? kind : `${kind}-${index}`) as PileId;
    const hidden = readCards(down, id, variant);
    const cards = [...hidden, ...readCards(up, id, variant)];
    const pieces = cards.map((card) => Object.freeze({ id: nextId++, card }));
    return withPieces({ id, kind, index }, pieces, hidden.length);
  };

  const piles = [
    makePile('stock', 0, layout.stock, []),
    makePile('waste', 0, [], layout.waste),
    ...readPiles(layout.foundations, 'foundations', variant.decks * 4).map((cards, index) =>
      makePile('foundation', index, [], cards),
    ),
    ...readPiles(layout.tableau, 'tableau', variant.columns.length).map((column, index) => {
      demand(isObject(column), `tableau-${index} must be {down, up}, not ${quote(column)}.`);
      return makePile('tableau', index, column.down, column.up);
    }),
  ];
  checkCardCounts(piles, variant);
  for (const pile of piles) checkOrder(pile, variant);

  const redealsUsed = layout.redealsUsed ?? 0;
  demand(
    isWhole(redealsUsed, 0, variant.redeals === 'unlimited' ? Infinity : variant.redeals),
    `redealsUsed cannot be ${quote(redealsUsed)} in a game with ${variant.redeals} redeals.`,
  );
  return new Position(variant, piles, redealsUsed);
}

function readPiles(value: unknown, field: string, count: number): unknown[] {
  demand(
    Array.isArray(value) && value.length === count,
    `${field} must be a list of ${count} piles.`,
  );
  return [...value];
}

function readCards(value: unknown, pile: PileId, { decks }: Variant): Card[] {
  demand(Array.isArray(value), `${pile} needs a list of cards, not ${quote(value)}.`);
  demand(value.length <= decks * DECK.length, `${pile} holds more cards than the game has.`);
  for (const card of value) {
    demand(DECK.includes(card), `${quote(card)} in ${pile} is not a card such as "TH" or "2S".`);
  }
  return value;
}

function checkCardCounts(piles: Pile[], { decks }: Variant): void {
  const cards = piles.flatMap((pile) => cardsOf(pile.pieces));
  const wrong = DECK.flatMap((card) => {
    const count = cards.filter((other) => other === card).length;
    return count === decks ? [] : `${count} of ${card}`;
  });
  demand(!wrong.length, `The game has ${decks} of each card, but found ${wrong.join(', ')}.`);
}

function checkOrder({ id, kind, pieces, hidden }: Pile, { baseRank }: Variant): void {
  if (kind === 'tableau') {
    demand(!hidden || hidden < pieces.length, `${id} must end in a face-up card.`);
  } else if (kind === 'foundation') {
    pieces.forEach(({ card }, height) => {
      demand(
        heightOf(card, baseRank) === height && card[1] === pieces[0].card[1],
        `${card} is out of order in ${id}.`,
      );
    });
  }
}
