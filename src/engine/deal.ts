import { DECK, type Card } from './cards.js';
import { demand, quote } from './checks.js';
import { fromLayout } from './layout.js';
import type { Position } from './position.js';
import { shuffled } from './shuffle.js';
import { requireVariant } from './variants.js';

export const MAX_SEED_LENGTH = 256;

/** A seed as text: a number counts as its decimal form. Anything else throws. */
export function checkSeed(seed: unknown): string {
  demand(
    typeof seed === 'string' || Number.isFinite(seed),
    `A seed must be text or a number, not ${quote(seed)}.`,
  );
  const text = String(seed);
  demand(
    text.length <= MAX_SEED_LENGTH,
    `A seed has at most ${MAX_SEED_LENGTH} characters, not ${text.length}.`,
  );
  return text;
}

/** The starting position for a seed: the same on every machine and in every release. */
export function deal(variant: string, seed: string | number): Position {
  const { id, decks, baseRank, foundations, columns, faceUp } = requireVariant(variant);
  const pack: Card[] = Array(decks).fill(DECK).flat();
  const isDealtHome = (card: Card): boolean => foundations === 'dealt' && card[0] === baseRank;

  const stock = shuffled(
    pack.filter((card) => !isDealtHome(card)),
    checkSeed(seed),
  );
  const tableau = columns.map((size) => {
    const cards = stock.splice(0, size);
    return { down: faceUp === 'last' ? cards.splice(0, size - 1) : [], up: cards };
  });
  return fromLayout({
    variant: id,
    stock,
    waste: [],
    foundations: pack
      .filter((card) => card[0] === baseRank)
      .map((card) => (isDealtHome(card) ? [card] : [])),
    tableau,
  });
}
