// A page may have many diagrams, so each card is one plain node, whose rank and suit the styles draw.

import { render } from 'lit';
import { usesStock } from '../../engine/moves.js';
import type { Pile } from '../../engine/piles.js';
import { isCovered, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { signOf } from '../../games/notation/pile-names.js';
import { faceParts } from '../../view/cards/face.js';
import type { BoardModel } from '../../view/model.js';
import { namesOf, paint } from '../../view/table/paint.js';
import { suitSign } from '../move-names.js';
import { renderArrow } from './arrow.js';
import { LABEL_HEIGHT, layOut, type DiagramLayout, type LaidPile, type Point } from './layout.js';

/** What a diagram shows. A move with the position `before` it has been made, and one without has not. */
export interface Subject {
  position: Position;
  layout: DiagramLayout;
  move?: Move;
  before?: Position;
}

function create(tag: string, attributes: Parameters<typeof paint>[1], at?: Point): HTMLElement {
  const node = document.createElement(tag);
  const style = at && `left:${at.x.toFixed(3)}em;top:${at.y.toFixed(3)}em`;
  paint(node, { ...attributes, style });
  return node;
}

/** How many of a pile's last cards the move carries. */
function markedIn({ move, before }: Subject, { id }: Pile): number {
  if (!move || usesStock(move)) return 0;
  return (before ? [move.to] : [move.from, move.with]).includes(id) ? move.count : 0;
}

function cardNodes({ words, appearance }: BoardModel, subject: Subject, laid: LaidPile): Element[] {
  const { pieces, hidden, kind } = laid.pile;
  const covered = isCovered(subject.position, laid.pile);
  const firstMarked = pieces.length - markedIn(subject, laid.pile);
  return laid.cards.map((at) => {
    if (at.index < hidden) {
      const count = kind === 'stock' ? hidden : undefined;
      return create('i', { class: 'back', part: 'card face-down', 'data-count': count }, at);
    }
    const { card } = pieces[at.index];
    const names = `${faceParts(card)} ${namesOf({ hinted: at.index >= firstMarked, covered })}`;
    const signs = { 'data-rank': words.rank(card, 'rankSigns'), 'data-suit': suitSign(card) };
    const node = create('i', { class: names, part: `card ${names}`, ...signs }, at);
    const src = appearance.cardImage?.(card);
    if (src) node.append(create('img', { part: 'card-image', alt: '', src }));
    return node;
  });
}

function pileNodes(model: BoardModel, subject: Subject, laid: LaidPile): Element[] {
  const { pile, x, y } = laid;
  const nodes = pile.pieces.length
    ? cardNodes(model, subject, laid)
    : [create('i', { class: 'gap', part: `pile ${pile.kind} ${pile.id}` }, laid)];
  const sign = signOf(pile);
  if (!sign || (pile.kind === 'foundation' && pile.index)) return nodes;
  const label = create('b', { part: 'pile-label', 'data-sign': sign }, { x, y: y - LABEL_HEIGHT });
  return [label, ...nodes];
}

export function drawPicture(model: BoardModel, subject: Subject): HTMLElement {
  const { layout, move, before } = subject;
  const picture = create('div', { class: 'cards' });
  picture.append(...layout.piles.flatMap((laid) => pileNodes(model, subject, laid)));
  if (move) render(renderArrow(layout, move, before && layOut(before)), picture);
  return picture;
}
