import { SUIT_SIZE } from '../../engine/cards.js';
import type { Pile } from '../../engine/piles.js';
import { findPile, type Position } from '../../engine/position.js';

/** A card that shows less than this can be neither read nor aimed at with ease. */
const THIN_PX = 16;

function topOf(node: Element): number {
  return parseFloat(getComputedStyle(node).translate.split(' ')[1]);
}

/** Opens a column out over its neighbours when a thin card in it is pressed or takes focus. */
export class ColumnOpener {
  /** A move makes a new object of any pile that it changes, and so closes it. */
  opened?: Pile;

  /** Whether the event has opened or closed a column. */
  follow({ target }: Event, position: Position): boolean {
    const node = target as HTMLElement;
    const pile = findPile(position, node.dataset.pile);
    const before = position.piles.find((each) => each === this.opened);
    if (pile && pile === before) return false;
    this.opened = pile && isThin(node, pile) ? pile : undefined;
    return this.opened !== before;
  }
}

function isThin(node: HTMLElement, { role, pieces, hidden }: Pile): boolean {
  const index = Number(node.dataset.index);
  const cover = index >= hidden && pieces[index + 1];
  if (!cover || role.fan !== 'down' || pieces.length - hidden <= SUIT_SIZE) return false;
  return topOf(node.parentNode!.querySelector(`#card-${cover.id}`)!) - topOf(node) < THIN_PX;
}
