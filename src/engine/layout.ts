import { cardsOf, DECK, heightOf, type Card } from './cards.js';
import { demand, isObject, isWhole, quote } from './checks.js';
import { positionFrom } from './deal.js';
import type { Pile, PileKind, Place } from './piles.js';
import { isCovered, pilesOf, type Position } from './position.js';
import type { DealtPile, Ruleset } from './ruleset.js';

/** A position as plain JSON. Every list runs bottom to top: the stock's last card is turned next. */
export interface Layout {
  variant: string;
  /** Empty in a game that has none. */
  stock: Card[];
  /** Empty in a game that has none. */
  waste: Card[];
  /** Only in a game with cells. */
  cells?: Card[][];
  foundations: Card[][];
  tableau: { down: Card[]; up: Card[] }[];
  /** 0 when absent. */
  redealsUsed?: number;
}

const FIELDS = {
  stock: 'stock',
  waste: 'waste',
  cell: 'cells',
  foundation: 'foundations',
  tableau: 'tableau',
} as const;

export function toLayout(position: Position): Layout {
  const { ruleset, redealsUsed } = position;
  const lists = (kind: PileKind): Card[][] =>
    pilesOf(position, kind).map((pile) => cardsOf(pile.pieces));
  const cells = lists('cell');
  return {
    variant: ruleset.id,
    stock: lists('stock').flat(),
    waste: lists('waste').flat(),
    ...(cells.length ? { cells } : {}),
    foundations: lists('foundation'),
    tableau: pilesOf(position, 'tableau').map(({ pieces, hidden }) => ({
      down: cardsOf(pieces.slice(0, hidden)),
      up: cardsOf(pieces.slice(hidden)),
    })),
    ...(redealsUsed ? { redealsUsed } : {}),
  };
}

/** The position that a layout of this game describes. A bad one throws an error that says why. */
export function readLayout(ruleset: Ruleset, layout: Layout): Position {
  checkPileCounts(ruleset, layout);
  const dealt = ruleset.places.map((place) => readPile(ruleset, layout, place));
  const { redeals = 0 } = ruleset;
  const redealsUsed = layout.redealsUsed ?? 0;
  const position = positionFrom(ruleset, dealt, redealsUsed);
  checkCardCounts(position);
  for (const pile of position.piles) checkOrder(position, pile);
  demand(
    isWhole(redealsUsed, 0, redeals),
    `redealsUsed cannot be ${quote(redealsUsed)} in a game with ${redeals === Infinity ? 'unlimited' : redeals} redeals.`,
  );
  return position;
}

function checkPileCounts({ places, name }: Ruleset, layout: Layout): void {
  for (const [kind, field] of Object.entries(FIELDS)) {
    const count = places.filter((place) => place.kind === kind).length;
    const value: unknown = layout[field];
    const length = Array.isArray(value) ? value.length : undefined;
    if (!count) demand(!length, `${name} has no ${field}, so that list must be empty.`);
    else if (kind !== 'stock' && kind !== 'waste') {
      demand(length === count, `${field} must be a list of ${count} piles.`);
    }
  }
}

function readPile({ pack }: Ruleset, layout: Layout, { id, kind, index, role }: Place): DealtPile {
  const read = (value: unknown): Card[] => {
    demand(Array.isArray(value), `${id} needs a list of cards, not ${quote(value)}.`);
    demand(value.length <= pack.length, `${id} holds more cards than the game has.`);
    for (const card of value) {
      demand(DECK.includes(card), `${quote(card)} in ${id} is not a card such as "TH" or "2S".`);
    }
    return value;
  };
  if (kind === 'stock') {
    const down = [...read(layout.stock)];
    return { down, up: role.showsTop ? down.splice(-1) : [] };
  }
  if (kind === 'waste') return { up: read(layout.waste) };
  const pile: unknown = layout[FIELDS[kind]]![index];
  if (kind !== 'tableau') return { up: read(pile) };
  demand(isObject(pile), `${id} must be {down, up}, not ${quote(pile)}.`);
  return { down: read(pile.down), up: read(pile.up) };
}

function checkCardCounts({ ruleset: { pack }, piles }: Position): void {
  const cards = piles.flatMap((pile) => cardsOf(pile.pieces));
  const copies = (among: readonly Card[], card: Card): number =>
    among.filter((other) => other === card).length;
  const wrong = DECK.filter((card) => copies(cards, card) !== copies(pack, card));
  const found = wrong.map((card) => `${copies(cards, card)} of ${card}`).join(', ');
  const suits = new Set(pack.map((card) => card[1]));
  const which = suits.size < 4 ? ` in ${[...suits].join(' and ')}` : '';
  demand(!found, `The game has ${copies(pack, pack[0])} of each card${which}, but found ${found}.`);
}

function checkOrder(position: Position, pile: Pile): void {
  const { ruleset } = position;
  const { id, kind, pieces, hidden } = pile;
  if (kind === 'tableau' && !isCovered(position, pile)) {
    demand(!hidden || hidden < pieces.length, `${id} must end in a face-up card.`);
  } else if (kind === 'foundation' && id !== ruleset.pairsGoTo) {
    pieces.forEach(({ card }, height) => {
      demand(
        heightOf(card, ruleset.baseRank) === height && card[1] === pieces[0].card[1],
        `${card} is out of order in ${id}.`,
      );
    });
  }
  const fault = ruleset.layoutFault?.(pile, position);
  demand(!fault, `${id} ${fault}.`);
}
