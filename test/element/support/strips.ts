import type { Layout, PileId } from '../../../src/engine.js';
import { requireRuleset } from '../../../src/games/catalog.js';
import { layoutOf } from '../../support/arrange.js';
import { isInside, overlaps } from './fit.js';
import type { Game } from './page.js';
import { boxOf, cardOn, cardsIn } from './table.js';

/** Phones on their sides, phones upright, and laptops. */
export const SCREENS = [
  [667, 375],
  [844, 390],
  [360, 640],
  [390, 844],
  [1366, 625],
  [1440, 900],
];

export const faceUpIn = (game: Game, pile: PileId) =>
  cardsIn(game, pile).filter((card) => card.part.contains('face-up'));

/** A layout whose first column is as long as the game allows. The other cards are out of the way. */
export function withLongestColumn(variant: string): Layout {
  const { longestColumn, places } = requireRuleset(variant);
  const layout = layoutOf(variant, {});
  // Every third card, so that no run forms and every rank turns up.
  const pack = [0, 1, 2].flatMap((first) => layout.stock.filter((_, at) => at % 3 === first));
  const [first, ...others] = layout.tableau;
  first.up = pack.splice(0, longestColumn.up);
  first.down = pack.splice(0, longestColumn.down);
  const hasStock = places.some(({ id }) => id === 'stock');
  layout.stock = hasStock ? pack.splice(0, pack.length - (pack.length % 10)) : [];
  pack.forEach((card, at) => others[at % others.length].up.push(card));
  return layout;
}

/** How much of each card shows: down to the next card that lies on it, or else to its own end. */
export function stripsOf(cards: HTMLElement[]) {
  return cards.map((card, index) => {
    const { top, left, height } = boxOf(card);
    const cover = cards[index + 1] && boxOf(cards[index + 1]);
    return cover && Math.abs(cover.left - left) < 1 ? cover.top - top : height;
  });
}

/** The cards whose rank or suit is too small, or not whole in the strip that shows. */
export function unreadable(cards: HTMLElement[]) {
  const strips = stripsOf(cards);
  const isReadable = (card: HTMLElement, index: number) => {
    const [rank, suit] = ['rank', 'suit'].map((name) => card.querySelector(`[part=card-${name}]`)!);
    // The line's whole box is checked, so the tail of a Q shows too.
    const end = Math.max(boxOf(rank).bottom, boxOf(suit).bottom) - boxOf(card).top;
    return (
      parseFloat(getComputedStyle(rank).fontSize) >= 14 &&
      boxOf(suit).width >= 10 &&
      end <= strips[index] + 0.5 &&
      isInside(rank, card) &&
      isInside(suit, card) &&
      !overlaps(rank, suit)
    );
  };
  return cards.filter((card, index) => !isReadable(card, index)).map(cardOn);
}
