// The arrangements of a game whose places have positions of their own.

import type { Place } from '../../../engine/piles.js';
import { sideOf, type Areas, type Habits } from '../arrange.js';
import { Arrangement } from '../arrangement.js';
import { CARD_HEIGHT, PAD, ROW, SLOT, STRIP, type Measures } from '../lengths.js';

/** The space at each side of the table, in slots. */
const RIM = 0.1;
/** A rail beside the places, with its aisle, in slots. */
const RAIL = 1.3;
/** Places that overlap more often than this need all the height of a phone on its side. */
const MOST_OVER_A_ROW = 4;
const EDGE = '6px';
/** Between the places and the row of other piles. */
const GAP = '(16cqw + 8px)';
/** The least of a card's width, and the most of its height, that the next row leaves in view. */
const LEAST_STEP = 0.48;
const WIDEST_STEP = 0.62;

/** How many slots the places take. */
function widthOf({ columns }: Areas): number {
  return 1 + Math.max(...columns.map(({ role }) => role.spot!.x));
}

/** How many times one card lies over another, from the top of the table down. */
function depthOf({ columns, longest }: Areas): number {
  return Math.max(longest.up - 1, ...columns.map(({ role }) => role.spot!.y));
}

/** Sets the places out in the middle of the table. `room` is the height that they may take. */
function setPlaces(arrangement: Arrangement, areas: Areas, room: string, top: string): void {
  const [width, depth] = [widthOf(areas), depthOf(areas)];
  const atEase = areas.longest.up > 1 ? STRIP : `${WIDEST_STEP}*${CARD_HEIGHT}`;
  arrangement.add({
    step: `min(${atEase},(${room} - ${CARD_HEIGHT})/${depth})`,
    'column-height': `${CARD_HEIGHT} + ${depth}*var(--step)`,
    spare: `${room} - var(--column-height)`,
  });
  for (const { id, role } of areas.columns) {
    const { x, y } = role.spot!;
    arrangement.add({
      [`${id}-x`]: `${x - width / 2 + 0.5}*${SLOT}`,
      [`${id}-y`]: `${top} + ${y}*var(--step)`,
    });
  }
}

/** A stock that shows its top card has a button, which lies between it and the waste. */
function slotsOfReserve([stock]: Place[]): number {
  return stock.role.showsTop ? 3 : 2.3;
}

/** The other piles have a row of their own. `lean` is the share of any spare height that is above. */
function withRow(areas: Areas, side: number, lean: number, isAtTop = false): Arrangement {
  const { homes, reserve, waste } = areas;
  const across = widthOf(areas) + RIM;
  const arrangement = new Arrangement(across, side);
  arrangement.sizeCards(`(100cqh - 26px)/${3.04 + LEAST_STEP * depthOf(areas)},132px`);

  const top = `${EDGE} + ${lean}*var(--spare)`;
  const y = isAtTop ? `${top} + ${PAD}` : `${top} + var(--column-height) + ${GAP}`;
  const room = `(100cqh - 2*${EDGE} - ${GAP} - ${CARD_HEIGHT} - ${PAD})`;
  setPlaces(arrangement, areas, room, isAtTop ? `${y} + ${CARD_HEIGHT} + ${GAP}` : top);

  const slots = slotsOfReserve(reserve);
  const start = (across - slots) / 2 + homes.length;
  arrangement.row([waste!], start, y);
  arrangement.row(reserve, start + slots - 1, y);
  arrangement.tray('reserve', start, slots, y);
  arrangement.row(homes, start - 2, y);
  arrangement.tray('home', start - 2, 1, y);
  arrangement.add({
    'draw-x': arrangement.x(start + 1),
    'draw-y': y,
    'draw-height': CARD_HEIGHT,
    'draw-turn': `${side * 90}deg`,
    'run-x': arrangement.x(start - 2.2, 2),
    'run-y': y,
  });
  return arrangement;
}

/** The other piles stand at the two sides. */
function withRails(areas: Areas, side: number): Arrangement {
  const { homes, reserve, waste } = areas;
  const across = widthOf(areas) + 2 * (RAIL + RIM);
  const arrangement = new Arrangement(across, side);
  arrangement.sizeCards(`(100cqh - 12px)/${1.4 + LEAST_STEP * depthOf(areas)}`);
  setPlaces(arrangement, areas, `(100cqh - 2*${EDGE})`, `${EDGE} + var(--spare)/2`);

  const rail = across - RIM - 1;
  const button = 'max(44px,80cqw)';
  const stockY = `100cqh - ${EDGE} - ${PAD} - ${CARD_HEIGHT}`;
  const wasteY = `${stockY} - ${ROW} - ${button}`;
  arrangement.row(reserve, rail, stockY);
  arrangement.row([waste!], rail, wasteY);
  arrangement.tray('reserve', rail, 1, wasteY, `${CARD_HEIGHT} + ${ROW} + ${button}`);
  arrangement.row(homes, RIM, stockY);
  arrangement.tray('home', RIM, 1, stockY);
  arrangement.add({
    'draw-x': arrangement.x(rail),
    'draw-y': `${stockY} - ${PAD} - ${button}`,
    'draw-height': button,
    'draw-turn': '180deg',
    'run-x': arrangement.x(rail - 1, 2),
    'run-y': `${wasteY} - ${ROW}`,
  });
  return arrangement;
}

export function desktop(areas: Areas, habits: Habits): Measures {
  return withRow(areas, sideOf(habits, false), 0.4).measures;
}

/** The cards lie low, within reach of the thumb. Height to spare makes them taller. */
export function upright(areas: Areas, habits: Habits): Measures {
  const { stockAtTop } = habits;
  const arrangement = withRow(areas, sideOf(habits, true), stockAtTop ? 0.2 : 0.6, stockAtTop);
  const fitting = `(100cqh - 40px)/${2.2 + LEAST_STEP * depthOf(areas)}`;
  arrangement.add({ 'card-height': `clamp(140cqw,${fitting},var(--tallest-card))` });
  if (areas.longest.up > 1) {
    arrangement.add({ strip: `max(var(--least-strip),${CARD_HEIGHT} - 100cqw)` });
  }
  return arrangement.measures;
}

export function sideways(areas: Areas, habits: Habits): Measures {
  const side = sideOf(habits, true);
  const isTall = depthOf(areas) > MOST_OVER_A_ROW;
  return (isTall ? withRails(areas, side) : withRow(areas, side, 0.5)).measures;
}
