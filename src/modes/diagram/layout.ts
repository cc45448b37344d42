// Where a diagram's piles and cards lie. A card is 1 wide, and its place is its top left corner.

import { isGone, type Pile } from '../../engine/piles.js';
import type { Position } from '../../engine/position.js';

export const CARD_HEIGHT = 1.36;
export const LABEL_HEIGHT = 0.42;
const SLOT = 1.12;
const FACE_STRIP = 0.48;
const BACK_STRIP = 0.16;
const ROW_STEP = 0.62;
const GAP = 0.12;
const LONGEST_FAN = 3;
/** A card's rank and suit stand side by side, and take most of its width. */
const FAN_STEP = 0.94;

export interface Point {
  x: number;
  y: number;
}

export interface LaidPile extends Point {
  pile: Pile;
  /** The cards that show, from the lowest, each with its index in the pile. */
  cards: (Point & { index: number })[];
}

export interface DiagramLayout {
  width: number;
  height: number;
  piles: LaidPile[];
}

function lay(pile: Pile, x: number, y: number): LaidPile {
  const { pieces, hidden, role } = pile;
  const cards = pieces.map((_, index) => {
    const backs = Math.min(index, hidden);
    const drop = role.fan === 'down' ? backs * BACK_STRIP + (index - backs) * FACE_STRIP : 0;
    return { index, x, y: y + drop };
  });
  if (role.fan === 'down') return { pile, x, y, cards };
  const fan = cards.slice(-Math.min(role.batch ?? 1, LONGEST_FAN));
  return { pile, x, y, cards: fan.map((card, step) => ({ ...card, x: x + step * FAN_STEP })) };
}

/** The other piles have a row at the top: the stock or the cells, and then the foundations. */
export function layOut({ piles }: Position): DiagramLayout {
  const [reserve, homes, columns] = ['reserve', 'home', 'columns'].map((area) =>
    piles.filter(({ role }) => role.area === area),
  );
  const xOf = ({ role, index }: Pile): number => role.spot?.x ?? index;
  const across = Math.max(...columns.map(xOf)) + 1;
  const aisle = reserve.some(({ role }) => (role.batch ?? 1) > 1) ? 2 : 0.25;
  const slots = Math.max(across, reserve.length + aisle + homes.length);
  const top = 2 * LABEL_HEIGHT + CARD_HEIGHT + GAP;
  const laid = [
    ...reserve.map((pile, index) => lay(pile, index * SLOT, LABEL_HEIGHT)),
    ...homes.map((pile, index) => lay(pile, (slots - homes.length + index) * SLOT, LABEL_HEIGHT)),
    ...columns
      .filter((pile) => !isGone(pile))
      .map((pile) =>
        lay(
          pile,
          ((slots - across) / 2 + xOf(pile)) * SLOT,
          top + (pile.role.spot?.y ?? 0) * ROW_STEP,
        ),
      ),
  ];
  const lowest = Math.max(...laid.map(({ y, cards }) => cards.at(-1)?.y ?? y));
  return { width: (slots - 1) * SLOT + 1, height: lowest + CARD_HEIGHT, piles: laid };
}
