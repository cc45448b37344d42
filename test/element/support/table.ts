import { expect } from '@open-wc/testing';
import type { Layout, PileId } from '../../../src/engine.js';
import { pointOf } from '../../support/input.js';
import { settle, type Game } from './page.js';
import { part, parts } from './parts.js';

const FACE_DOWN = '--';

export const boxOf = (node: Element) => node.getBoundingClientRect();

/** A pile's cards, bottom to top as they are painted. */
export function cardsIn(game: Game, pile: PileId) {
  return [...game.shadowRoot!.querySelectorAll<HTMLElement>(`[part~=card][data-pile="${pile}"]`)]
    .map((node) => ({ node, layer: Number(getComputedStyle(node).zIndex) }))
    .sort((a, b) => a.layer - b.layer)
    .map(({ node }) => node);
}

/** A pile's last card, or its outline when it is empty. */
export function topOf(game: Game, pile: PileId) {
  return cardsIn(game, pile).at(-1) ?? part(game, pile);
}

/** Which card a node shows, going by its part names. */
export function cardOn({ part: names }: Element) {
  if (names.contains('face-down')) return FACE_DOWN;
  const rank = [...names].find((name) => name.startsWith('rank-'))!.slice('rank-'.length);
  const suit = ['clubs', 'diamonds', 'hearts', 'spades'].find((name) => names.contains(name))!;
  return `${rank === '10' ? 'T' : rank}${suit[0]}`.toUpperCase();
}

/** The cards in a passing state such as `selected`. */
export const cardsThatAre = (game: Game, state: string) =>
  parts(game, `card ${state}`).map(cardOn).sort();

export const pilesThatAre = (game: Game, state: string) =>
  parts(game, `pile ${state}`).map(({ dataset }) => dataset.pile);

/** What a player should see of a layout, by pile. */
function visiblePiles({ variant, stock, waste, cells = [], foundations, tableau }: Layout) {
  const shown = variant === 'pyramid' ? stock.slice(-1) : [];
  const hide = (cards: string[]) => cards.map(() => FACE_DOWN);
  return Object.fromEntries([
    ['stock', [...hide(stock.slice(shown.length)), ...shown]],
    ['waste', waste],
    ...cells.map((cards, index) => [`cell-${index}`, cards]),
    ...foundations.map((cards, index) => [`foundation-${index}`, cards]),
    ...tableau.map(({ down, up }, index) => [`tableau-${index}`, [...hide(down), ...up]]),
  ]) as Record<PileId, string[]>;
}

/** The ways in which a pile's cards are not lying on it. */
function misplacements(game: Game, pile: PileId) {
  const outline = part(game, pile);
  const { x: pileX, y: pileY } = pointOf(outline);
  const cards = cardsIn(game, pile);
  const inColumn = pile.startsWith('tableau');
  const hasHandle = parts(game, 'column-handle').some(
    ({ style, offsetHeight }) => offsetHeight && style.translate.includes(`${pile}-x`),
  );
  const handle = hasHandle ? 44 : 0;
  return cards.flatMap((node, index) => {
    const { x, y } = pointOf(node);
    const isLast = index === cards.length - 1;
    // A fan grows away from the waste's outline, by at most a slot.
    const leeway = pile === 'waste' && cards.length > 1 ? 1.15 * boxOf(outline).width : 1.5;
    const offAcross = (pile !== 'waste' || isLast) && Math.abs(x - pileX) > leeway;
    const offDown =
      inColumn && index
        ? y <= pointOf(cards[index - 1]).y
        : pile !== 'waste' && Math.abs(y - pileY - handle) > boxOf(outline).height / 8;
    const lifted = node.part.contains('dragging') || getComputedStyle(node).transform !== 'none';
    return offAcross || offDown || lifted ? `${cardOn(node)} at ${index} in ${pile}` : [];
  });
}

/** Checks that the table shows exactly this layout: every card once, on its pile, in order. */
export async function expectShown(game: Game, layout = game.layout) {
  await settle(game);
  const expected = visiblePiles(layout);
  const piles = parts(game, 'pile').map(({ dataset }) => dataset.pile as PileId);
  const shown = piles.map((pile) => [pile, cardsIn(game, pile).map(cardOn)]);
  // A layout has an empty list for a pile that its game lacks.
  expect({ stock: [], waste: [], ...Object.fromEntries(shown) }).to.eql(expected);
  expect(game.shadowRoot!.querySelectorAll('[part~=card]:not(dialog *)').length).to.equal(
    Object.values(expected).flat().length,
  );
  expect(
    piles.flatMap((pile) => misplacements(game, pile)),
    'cards out of place',
  ).to.eql([]);
}
