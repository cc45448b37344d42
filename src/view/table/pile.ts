import { html } from 'lit';
import { redealsLeft } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { icon } from '../controls/icons.js';
import { cardFace, faceParts } from '../cards/face.js';
import { HAND } from './card-layer.js';
import { namesOf, paint } from './paint.js';
import type { PileLook } from './pile-look.js';
import { reachable } from '../view-state.js';
import { describePile } from '../speech/narration.js';

/** Cards this deep in a squared pile can show while those above are in flight. */
const SHOWING_DEPTH = 3;

/** The passing states of the card that is `count` from the end of a pile; 0 is the pile itself. */
function statesOf(look: PileLook, count: number): Record<string, boolean> {
  const isHeld = count > 0 && count <= look.heldCount;
  return {
    selected: isHeld && !look.dragging,
    dragging: isHeld && look.dragging,
    hinted: (look.isHintedPlace && count <= 1) || (count > 0 && count <= look.hintCount),
    'drop-target': look.isTarget && count <= 1,
  };
}

/** How many cards, from the bottom of a pile, lie too deep to be seen. */
function buriedCount({ pile: { kind, pieces }, geometry, won }: PileLook): number {
  const showing = SHOWING_DEPTH + (kind === 'waste' ? geometry.fanCount : 0);
  return kind === 'tableau' || won ? 0 : pieces.length - showing;
}

/** A card that stays buried in one place looks the same, whatever happens above it. */
export function staysBuried(look: PileLook, index: number, last?: PileLook): boolean {
  return (
    last?.geometry === look.geometry &&
    last.pile.pieces[index] === look.pile.pieces[index] &&
    index < Math.min(buriedCount(last), buriedCount(look))
  );
}

export function paintCard(node: HTMLElement, look: PileLook, index: number): void {
  const { pile, words, geometry } = look;
  const { id, card } = pile.pieces[index];
  const count = pile.pieces.length - index;
  const faceUp = index >= pile.hidden;
  const buried = index < buriedCount(look);
  const states = statesOf(look, count);
  const part = `card ${faceUp ? faceParts(card) : 'face-down'} ${namesOf(states)}`.trim();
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
      class: `${part} in-${pile.kind} ${namesOf({ buried, covered: count > 1 })}`,
      style: `${geometry.cardStyle(pile, index)};z-index:${index + 1}`,
      slot: states.dragging ? HAND : undefined,
      'data-pile': pile.id,
      'data-index': index,
      ...role,
    },
    faceUp && !buried && cardFace(words, card),
  );
}

function emptyMark({ pile: { kind }, words }: PileLook, position: Position): unknown {
  if (kind === 'stock') return icon(redealsLeft(position) ? 'restart' : 'spent');
  return kind === 'foundation' ? words.rank(position.ruleset.baseRank, 'rankSigns') : '';
}

/** A pile owns its cards only in the accessibility tree: in the DOM, cards never change parent. */
export function paintOutline(node: HTMLElement, look: PileLook, position: Position): void {
  const { pile, words, geometry } = look;
  const cards = pile.pieces.slice(pile.pieces.length - reachable(pile));
  const part = `pile ${pile.kind} ${pile.id} ${namesOf(statesOf(look, 0))}`.trim();
  // With no card to take focus, the pile is a button itself.
  const role = cards.length
    ? { role: 'group', 'aria-owns': cards.map(({ id }) => `card-${id}`).join(' ') }
    : { role: 'button', tabindex: look.cursorCount ? 0 : -1 };
  paint(
    node,
    {
      part,
      class: `${part} in-${pile.kind}`,
      style: geometry.pileStyle(pile),
      'data-pile': pile.id,
      'aria-label': describePile(words, position, pile),
      ...role,
    },
    !pile.pieces.length &&
      html`<span class="mark" aria-hidden="true">${emptyMark(look, position)}</span>`,
  );
}

/** Lies over the stock's cards. */
export function paintStockCount(node: HTMLElement, { pile, geometry }: PileLook): void {
  paint(
    node,
    { class: 'stock-top', style: geometry.pileStyle(pile), 'aria-hidden': 'true' },
    html`<span class="count" part="stock-count" ?hidden=${!pile.hidden}>${pile.hidden}</span>`,
  );
}
