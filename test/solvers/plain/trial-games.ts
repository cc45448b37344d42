// Games that no solver knows, each made by copying a built-in ruleset and changing some rules.

import { DECK, RANKS, SUITS } from '../../../src/engine/cards.js';
import { positionFrom } from '../../../src/engine/deal.js';
import { placesOf, topCard } from '../../../src/engine/piles.js';
import { Position } from '../../../src/engine/position.js';
import type { Ruleset } from '../../../src/engine/ruleset.js';
import { shuffled } from '../../../src/engine/shuffle.js';
import { requireRuleset } from '../../../src/games/catalog.js';
import { buildsOn, runLength } from '../../../src/games/common.js';
import { freecell } from '../../../src/games/freecell.js';
import { seededRandom } from '../../support/random-play.js';

export const klondike = requireRuleset('klondike');
const SAME_SUIT = { baseRank: 'A', build: 'same-suit' } as const;

/** Every card is dealt, and any face-up card moves with all that lie on it. */
export const yukon: Ruleset = {
  ...klondike,
  id: 'yukon',
  deal(seed) {
    const cards = shuffled(DECK, seed);
    const columns = [0, 1, 2, 3, 4, 5, 6].map((down) => ({
      down: cards.splice(0, down),
      up: cards.splice(0, down ? 5 : 1),
    }));
    return [...Array(6).fill({}), ...columns];
  },
  liftable: (pile) =>
    pile.kind === 'tableau' ? pile.pieces.length - pile.hidden : klondike.liftable(pile),
};

/** FreeCell, built in suit. */
export const bakersGame: Ruleset = {
  ...freecell,
  id: 'bakers-game',
  liftable: (pile) => (pile.kind === 'foundation' ? 0 : runLength(SAME_SUIT, pile)),
  accepts: (pile, card) =>
    pile.kind === 'tableau' && pile.pieces.length
      ? buildsOn(SAME_SUIT, card, topCard(pile)!)
      : freecell.accepts(pile, card),
};

/** Klondike that turns three cards, then two, then one. */
export const threeTwoOne: Ruleset = {
  ...klondike,
  id: 'three-two-one',
  redeals: 2,
  draw(table) {
    const count = Math.min(table.piles[0].pieces.length, 3 - table.redealsUsed);
    return count ? { from: 'stock', to: 'waste', count } : klondike.draw!(table);
  },
};

/** The game on two columns and with no cell, which leaves few enough positions to try them all. */
export function cramped(ruleset: Ruleset): Ruleset {
  const kept = ruleset.places.filter(({ kind }) => kind !== 'tableau' && kind !== 'cell');
  return { ...ruleset, places: [...kept, ...placesOf('tableau', 2)] };
}

/** The highest two or three cards of each suit are scattered, and the others are home. */
export function endgameOf(ruleset: Ruleset, seed: number): Position {
  const below = seededRandom(seed);
  const homes = [...SUITS].map((suit) => [...RANKS].map((rank) => rank + suit));
  const out = shuffled(
    homes.flatMap((home) => home.splice(-1 - below(3))),
    `${seed}`,
  );
  const dealt = ruleset.places.map(({ kind, index }) => ({
    kind,
    down: [] as string[],
    up: kind === 'foundation' ? homes[index] : [],
  }));
  const hasStock = !!ruleset.deal('any')[0].down;
  const open = dealt.filter(({ kind }) => kind === 'tableau' || (kind === 'stock' && hasStock));
  for (const card of out) {
    const { kind, down, up } = open[below(open.length)];
    const isHidden = kind === 'stock' || (ruleset.longestColumn.down && up.length && !below(2));
    (isHidden ? down : up).push(card);
  }
  return positionFrom(ruleset, dealt);
}

/** The same cards under other rules. */
export function under(ruleset: Ruleset, { piles, redealsUsed }: Position): Position {
  return new Position({ ruleset, piles, redealsUsed });
}
