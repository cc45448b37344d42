import { html, type TemplateResult } from 'lit';
import { targetOf, usesStock } from '../../engine/moves.js';
import type { PileId } from '../../engine/piles.js';
import type { Move } from '../../engine/ruleset.js';
import { CARD_HEIGHT, type DiagramLayout, type Point } from './layout.js';

const HEAD = 0.26;
/** How far the arrow bows out, as a share of its length. */
const BOW = 0.16;

/** On the card that is `count` from the end of a pile, clear of its rank, or on an empty pile. */
function pointOn({ piles }: DiagramLayout, id: PileId, count: number): Point {
  const laid = piles.find(({ pile }) => pile.id === id)!;
  const { x, y } = laid.cards.at(-count) ?? laid;
  return count > 1 ? { x: x + 0.88, y: y + 0.26 } : { x: x + 0.5, y: y + 0.66 * CARD_HEIGHT };
}

/** For a move that is still to be made or, given the layout `before` it, one that has been. */
export function renderArrow(
  layout: DiagramLayout,
  move: Move,
  before?: DiagramLayout,
): TemplateResult {
  const count = usesStock(move) ? 1 : move.count;
  const start = pointOn(before ?? layout, move.from, count);
  // The column that the cards have left may have been the longest.
  const from = { ...start, y: Math.min(start.y, layout.height) };
  const to = before ? pointOn(layout, move.to, count) : pointOn(layout, targetOf(move), 1);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bow = dx < 0 ? -BOW : BOW;
  const bend = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (turn: number): string =>
    `${to.x - HEAD * Math.cos(angle + turn)} ${to.y - HEAD * Math.sin(angle + turn)}`;
  const path = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}M${barb(0.5)}L${to.x} ${to.y} ${barb(-0.5)}`;
  return html`<svg part="arrow hint-move" viewBox="0 0 ${layout.width} ${layout.height}">
    <path d=${path} />
    <path d=${path} />
  </svg>`;
}
