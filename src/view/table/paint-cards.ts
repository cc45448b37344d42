import type { Pile } from '../../engine/piles.js';
import { cardFace, faceParts } from '../cards/face.js';
import { describeCard } from '../speech/pile-text.js';
import { reachable } from '../view-state.js';
import { HAND } from './card-layer.js';
import { CARDS_PER_LEDGE } from './geometry.js';
import { fill, namesOf, paint } from './paint.js';
import { statesOf, type PileLook } from './pile-look.js';
import { fanSize, hasTrail, LONGEST_TRAIL } from './waste-zone.js';

/** Cards this deep in a squared pile can show while those above are in flight. */
const SHOWING_DEPTH = 2;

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
    last.canMove &&
    last.pile.pieces[index] === pile.pieces[index] &&
    index < Math.min(buriedCount(last.pile), buriedCount(pile))
  );
}

/** Where each card of a column lies. Cards in hand stay where they were taken from. */
function columnStyles({ pile, geometry, opened, heldCount }: PileLook): string[] {
  const firstOpened = heldCount ? pile.pieces.length - heldCount : pile.hidden;
  return geometry
    .columnStyles(pile)
    .map((style, index) =>
      opened && index >= firstOpened
        ? opened.cardStyles[index - pile.hidden]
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

/** The classes of a card that can be seen, beyond its part names. */
function classesOf(pile: Pile, count: number): string {
  const spent = count > 1 && (hasTrail(pile) || fanSize(pile) > 1);
  return namesOf({
    spent,
    tab: spent && hasTrail(pile) && count <= LONGEST_TRAIL + 1,
    drawn: pile.role.tap === 'draw',
  });
}

/** Most cards of a game are buried. They match almost no style rule, which makes them cheap. */
function buriedClasses({ role }: Pile, index: number): string {
  const isLedge = role.tap === 'draw' && index % CARDS_PER_LEDGE === 0;
  return isLedge ? 'card face-down drawn ledge' : 'buried';
}

/** A buried card has no face, unless it is `surfaced` for a flight. */
export function paintCard(
  node: HTMLElement,
  look: PileLook,
  index: number,
  { style, surfaced }: { style?: string; surfaced?: boolean },
): void {
  const { pile, words, geometry } = look;
  const { id, card } = pile.pieces[index];
  const count = pile.pieces.length - index;
  const faceUp = index >= pile.hidden;
  const buried = !surfaced && index < buriedCount(pile);
  const states = buried ? {} : statesOf(look, count);
  const part = `card ${faceUp ? faceParts(card) : 'face-down'} ${namesOf(states)}`.trim();
  const classes = buried ? buriedClasses(pile, index) : `${part} ${classesOf(pile, count)}`;
  // Where a buried card lies matters only once it can fly from there.
  if (classes === 'buried' && !look.canMove) return paint(node, { part, class: classes });
  const place = (): string =>
    buried && pile.role.fan === 'spread'
      ? geometry.pileStyle(pile)
      : geometry.stackedStyle(pile, index);
  const takesFocus = count <= reachable(pile);
  paint(node, {
    id: `card-${id}`,
    part,
    class: `${classes} in-${pile.role.area}`,
    style: style ?? `${place()};z-index:${index + 1 + (pile.role.spot?.y ?? 0)}`,
    slot: states.dragging ? HAND : undefined,
    'data-pile': pile.id,
    'data-index': index,
    role: takesFocus ? 'button' : undefined,
    tabindex: takesFocus ? (count === look.cursorCount ? 0 : -1) : undefined,
    'aria-label': takesFocus ? describeCard(words, pile, index, look.covered) : undefined,
    'aria-pressed': states.selected ? 'true' : undefined,
    'aria-hidden': takesFocus ? undefined : 'true',
  });
  const hasFace = faceUp && !buried;
  // The picture on a covered card shows only once cards move.
  const hasArt = count === 1 || look.canMove;
  fill(node, [hasFace && card, words, look.cardImage, hasArt, look.canMove], () =>
    hasFace
      ? cardFace(words, card, {
          imageAddress: look.cardImage?.(card),
          hasArt,
          isFirstBoard: !look.canMove,
        })
      : undefined,
  );
}
