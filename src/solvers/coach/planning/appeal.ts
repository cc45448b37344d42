// How the habit of a game like Three's Company judges a card of the waste. It is crowding.ts, made quick.

import { expectedColumns, SOON, type Copies } from '../crowding.js';

/** What each thing is worth with an empty stock, and how much more for each card of the stock. */
const WEIGHTS = {
  anyCard: [280, -0.3],
  height: [12, -0.62],
  twinIsOut: [30, -1.4],
  fillsTable: [-20, -2.5],
  columnNow: [-25, -1.9],
  columnSoon: [-135, -4.4],
  columnInTheEnd: [-385, 1.75],
};

/** A card's copies as one digit from 0 to 8: three times those out, plus those unseen. */
function copiesOf(digit: number): Copies {
  return [Math.floor((digit % 9) / 3), digit % 3];
}

function weigh(neighbours: number, column: number): number {
  const [below, [out, unseen], above] = [81, 9, 1].map((unit) =>
    copiesOf(Math.floor(neighbours / unit)),
  );
  const columnsWith = (card: Copies, p: number): number =>
    expectedColumns(card, below, p) + expectedColumns(above, card, p);
  const added = (p: number): number =>
    columnsWith([out + 1, unseen], p) - columnsWith([out, unseen], p);
  return (
    WEIGHTS.anyCard[column] +
    WEIGHTS.twinIsOut[column] * out +
    WEIGHTS.columnNow[column] * added(0) +
    WEIGHTS.columnSoon[column] * added(SOON) +
    WEIGHTS.columnInTheEnd[column] * added(1)
  );
}

const known = new Float64Array(2 * 9 ** 3).fill(NaN);

/**
 * Above 0 for a card that is worth playing. `neighbours` has a digit in base 9 for the rank below
 * the card, its own and the rank above. `fills` is 1 if it fills the table and -1 if it ends that.
 */
export function appealOf(
  neighbours: number,
  height: number,
  fills: number,
  inStock: number,
): number {
  const at = 2 * neighbours;
  if (Number.isNaN(known[at])) known.set([weigh(neighbours, 0), weigh(neighbours, 1)], at);
  const always = known[at] + WEIGHTS.height[0] * height + WEIGHTS.fillsTable[0] * fills;
  const early = known[at + 1] + WEIGHTS.height[1] * height + WEIGHTS.fillsTable[1] * fills;
  return always + early * inStock;
}
