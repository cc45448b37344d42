import type { Pile } from '../../engine/piles.js';
import { cardFace, faceParts } from '../cards/face.js';
import { reachable } from '../view-state.js';
import { HAND } from './card-layer.js';
import { CARDS_PER_LEDGE } from './geometry.js';
import { namesOf, paint } from './paint.js';
import { statesOf, type PileLook } from './pile-look.js';
import { fanSize, LONGEST_TRAIL } from './waste-zone.js';

/** Cards this deep in a squared pile can show while those above are in flight. */
const SHOWING_DEPTH = 2;
/** An opened column lies over the other piles, and under cards in flight. */
const OPENED_LAYER = 160;

function hasTrail(pile: Pile): boolean {
  return pile.role.fan === 'spread' && fanSize(pile) === 1;
}

/** How many cards, from the bottom of a pile, lie too deep to be seen. */
export function buriedCount(pile: Pile): number {
  const { role, pieces } = pile;
  if (role.fan === 'down') return 0;
  if (hasTrail(pile)) return pieces.length - 1 - LONGEST_TRAIL;
  return pieces.length - SHOWING_DEPTH - (role.fan === 'spread' ? fanSize(pile) : 0);
}

/** A card that stays buried in one place looks the same, whatever happens above it. */
function staysBuried({ pile, geometry }: PileLook, index: number, last?: PileLook): boolean {
  return (
    last?.geometry === geometry &&
    last.pile.pieces[index] === pile.pieces[index] &&
    index < Math.min(buriedCount(last.pile), buriedCount(pile))
  );
}

/** Where each card of a column lies. Cards in hand stay where they were taken from. */
function columnStyles({ pile, geometry, opened, heldCount }: PileLook): string[] {
  const spread = opened ? geometry.openedStyles(pile) : [];
  const firstOpened = heldCount ? pile.pieces.length - heldCount : pile.hidden;
  return geometry
    .columnStyles(pile)
    .map((style, index) =>
      opened && index >= firstOpened
        ? `${spread[index]};z-index:${OPENED_LAYER + index}`
        : `${style};z-index:${index + 1}`,
    );
}

/** Paints those of a pile's cards that may have changed since its last look. */
export function paintCards(nodes: HTMLElement[], look: PileLook, last?: PileLook): void {
  const styles = look.pile.role.fan === 'down' ? columnStyles(look) : [];
  look.pile.pieces.forEach(({ id }, index) => {
    if (!staysBuried(look, index, last))
      paintCard(nodes[id], look, index, { style: styles[index] });
  });
}

/** A buried card has no face, unless it is `surfaced` for a flight. */
export function paintCard(
  node: HTMLElement,
  look: PileLook,
  index: number,
  { style, surfaced }: { style?: string; surfaced?: boolean },
): void {
  const { pile, words, geometry } = look;
  const { area, fan, tap } = pile.role;
  const { id, card } = pile.pieces[index];
  const count = pile.pieces.length - index;
  const faceUp = index >= pile.hidden;
  const buried = !surfaced && index < buriedCount(pile);
  const states = statesOf(look, count);
  const part = `card ${faceUp ? faceParts(card) : 'face-down'} ${namesOf(states)}`.trim();
  const spent = fan === 'spread' && count > 1;
  const looks = namesOf({
    buried,
    spent,
    covered: count > 1,
    tab: spent && hasTrail(pile) && count <= LONGEST_TRAIL + 1,
    drawn: tap === 'draw',
    ledge: tap === 'draw' && index % CARDS_PER_LEDGE === 0,
  });
  const role =
    count > reachable(pile)
      ? { 'aria-hidden': 'true' }
      : {
          role: 'button',
          tabindex: count === look.cursorCount ? 0 : -1,
          'aria-label': words.card(card),
          'aria-pressed': states.selected ? 'true' : undefined,
        };
  paint(
    node,
    {
      id: `card-${id}`,
      part,
      class: `${part} in-${area} ${looks}`,
      style: style ?? `${geometry.stackedStyle(pile, index)};z-index:${index + 1}`,
      slot: states.dragging ? HAND : undefined,
      'data-pile': pile.id,
      'data-index': index,
      ...role,
    },
    faceUp && !buried && cardFace(words, card, look.cardImage?.(card)),
  );
}
