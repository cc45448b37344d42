// The table is laid out in CSS, so nothing is measured. These are terms for `calc()`, in container
// units: 100cqw is a card's width, and 100cqh is the table's height.

export const CARD_HEIGHT = 'var(--card-height)';
/** A card and the gap beside it. Small cards get a smaller share of gap. */
export const SLOT = '(114cqw - 2.6px)';
/** Between a tray's edge and the cards in it. */
export const PAD = '(4cqw + 3px)';
/** The same where two trays stand in neighbouring slots, and share the gap. */
export const HALF_GAP = '(7cqw - 1.8px)';
/** Between the table's edge and a tray. */
export const MARGIN = '3px';
/** A row of cards in its tray. */
export const ROW = `(${CARD_HEIGHT} + 8cqw + 6px)`;

/** The least that a covered card shows, wherever the table has the height for it. */
export const LEAST_STRIP_PX = 20;
/** The least that a face-down card shows. */
export const LEAST_BACK_PX = 3;
/** What a covered card shows when there is room. The cards' styles define it. */
export const STRIP = 'var(--strip)';

/** Custom properties for the table, by name, as terms for `calc()`. */
export type Measures = Record<string, string | number>;

/** Spares the browser a number's seventeen digits. */
export function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}
