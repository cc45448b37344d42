import { SUITS, type Card } from '../engine/cards.js';
import { cardsMoved, usesStock } from '../engine/moves.js';
import { pileOf, type Position } from '../engine/position.js';
import type { Move } from '../engine/ruleset.js';
import type { Words } from '../view/text/words.js';

/** Keeps a phone from drawing a suit as an emoji. */
const AS_TEXT = '\ufe0e';

export function suitSign(card: Card): string {
  return '♣♦♥♠'[SUITS.indexOf(card[1])] + AS_TEXT;
}

/** "5♥ → Column 3", or with the cards' names spelled out. */
export function nameMove(words: Words, before: Position, move: Move, spelled = false): string {
  const nameOf = (card: Card): string =>
    spelled ? words.card(card) : words.rank(card, 'rankSigns') + suitSign(card);
  const [from, to] = [move.from, move.to].map((id) => words.pile(pileOf(before, id)));
  const cards = cardsMoved(before, move).map(nameOf);
  if (move.with) return cards.join(' + ');
  if (move.to === 'waste' && usesStock(move)) return `${from} → ${cards.at(-1)}`;
  if (usesStock(move)) return move.to === 'stock' ? `${from} → ${to}` : from;
  return `${cards[0]}${move.count > 1 ? `…${cards.at(-1)}` : ''} → ${to}`;
}
