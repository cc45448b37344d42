import type { Place } from '../../engine/piles.js';
import type { Ruleset } from '../../engine/ruleset.js';
import {
  CARD_HEIGHT,
  HALF_GAP,
  LEAST_BACK_PX,
  LEAST_STRIP_PX,
  MARGIN,
  PAD,
  rounded,
  ROW,
  type Measures,
} from './lengths.js';
import { Arrangement } from './arrangement.js';
import { LONGEST_UNFOLDED } from './column.js';
import { fanSize, wasteAcross, wasteDown, wasteHeight } from './waste-zone.js';

/** The space that sets two areas apart, in slots. */
const AISLE = 0.3;
/** The space for a tray's edge at the side of the table, in slots. */
const RIM = 0.1;
/** The fewest slots that a waste can lie in. */
const WASTE_SLOTS = 2;
const AMPLE_CARD = '90px';

const TOP = `${MARGIN} + ${PAD}`;
const BOTTOM = `100cqh - ${MARGIN} - ${PAD}`;
const UNDER_TOP_ROW = `${TOP} + ${ROW} + ${PAD}`;
const BOTTOM_ROW = `${BOTTOM} - ${CARD_HEIGHT}`;
const OVER_BOTTOM_ROW = `${BOTTOM_ROW} - ${PAD} - 2px`;
const FOOT = `100cqh - ${MARGIN}`;
const INNER_HEIGHT = `(100cqh - 2*(${TOP}))`;

/** The player's choices that move piles. */
export interface Habits {
  leftHanded: boolean;
  stockAtTop: boolean;
}

/** A game's piles, sorted by their roles. */
export interface Areas {
  columns: Place[];
  homes: Place[];
  /** The squared piles of the reserve, such as a stock or cells. */
  reserve: Place[];
  waste?: Place;
  hasStock: boolean;
  longest: Ruleset['longestColumn'];
}

export function areasOf({ places, longestColumn }: Ruleset): Areas {
  const within = (area: string): Place[] => places.filter(({ role }) => role.area === area);
  return {
    columns: within('columns'),
    homes: within('home'),
    reserve: within('reserve').filter(({ role }) => role.fan !== 'spread'),
    waste: within('reserve').find(({ role }) => role.fan === 'spread'),
    hasStock: places.some(({ role }) => role.tap === 'draw'),
    longest: longestColumn,
  };
}

/** In pixels: the strips of the longest column, and the gaps around so many rows of other piles. */
function heightBesideCards({ longest: { down, up } }: Areas, rows: number): number {
  const strips = (Math.min(up, LONGEST_UNFOLDED) - 1) * LEAST_STRIP_PX + down * LEAST_BACK_PX;
  return strips + 18 * rows + 4;
}

/** The widest card that leaves room for the longest column beside so many rows of other piles. */
function widestCard(areas: Areas, rows: number): string {
  const showing = (lastCard: number): string =>
    `(100cqh - ${heightBesideCards(areas, rows)}px)/${rounded(lastCard + 1.56 * rows)}`;
  // The last card of that column shows whole, unless that would make every card small.
  const fitting = `max(${showing(1.4)},min(${AMPLE_CARD},${showing(0.6)}))`;
  // In a box too short for any card to fit, the strips give way before the cards become specks.
  return `clamp(100cqh/${6 + 1.5 * rows},${fitting},100cqh/${4 + 1.5 * rows}),132px`;
}

function setColumns(
  arrangement: Arrangement,
  { columns }: Areas,
  start: number,
  top: string,
  end: string,
): void {
  arrangement.row(columns, start, top);
  arrangement.add({ 'column-height': `${end} - (${top})` });
}

/** 1 where the reserve is on the right. A stock on a phone is on the side of the thumb. */
export function sideOf({ leftHanded }: Habits, isUnderThumb: boolean): number {
  return leftHanded === isUnderThumb ? -1 : 1;
}

function slotsInRow({ homes, reserve, waste }: Areas): number {
  return homes.length + reserve.length + (waste ? WASTE_SLOTS : 0);
}

function fitsInRow(areas: Areas): boolean {
  return !areas.waste || slotsInRow(areas) <= Math.max(areas.columns.length, 7);
}

/** The classic table: everything but the columns lies in one row, on the columns' own grid. */
function withRow(areas: Areas, side: number, rim: number, isAtTop = true): Arrangement {
  const { columns, homes, reserve, waste } = areas;
  const slots = Math.max(columns.length, slotsInRow(areas));
  const reserveSlots = slotsInRow(areas) - homes.length;
  const arrangement = new Arrangement(slots + 2 * rim, side);
  const end = slots + rim;
  const y = isAtTop ? TOP : BOTTOM_ROW;
  arrangement.sizeCards(widestCard(areas, 1));
  arrangement.row(homes, rim, y);
  arrangement.tray('home', rim, homes.length, y, CARD_HEIGHT, HALF_GAP);
  arrangement.row(reserve, end - reserve.length, y);
  arrangement.tray('reserve', end - reserveSlots, reserveSlots, y, CARD_HEIGHT, HALF_GAP);
  const zone = { x: arrangement.x(end - reserve.length - 1), y, way: -side };
  if (waste) arrangement.add(wasteAcross(waste, zone, WASTE_SLOTS));
  const start = rim + Math.floor((slots - columns.length) / 2);
  if (isAtTop) setColumns(arrangement, areas, start, UNDER_TOP_ROW, FOOT);
  else setColumns(arrangement, areas, start, '4px', OVER_BOTTOM_ROW);
  return arrangement;
}

/** A stock and waste that do not fit beside the foundations stand at the side. */
export function desktop(areas: Areas, habits: Habits): Measures {
  const { columns, homes, reserve, waste } = areas;
  const side = sideOf(habits, false);
  if (!waste || fitsInRow(areas)) return withRow(areas, side, RIM).measures;

  const block = Math.max(columns.length, homes.length);
  const rail = RIM + block + AISLE;
  const arrangement = new Arrangement(rail + 1 + RIM, side);
  const height = `min(${wasteHeight(waste)},${INNER_HEIGHT} - ${ROW})`;
  arrangement.sizeCards(widestCard(areas, 1));
  arrangement.row(homes, RIM, TOP);
  arrangement.tray('home', RIM, homes.length, TOP);
  arrangement.rail(reserve, rail, TOP, ROW);
  arrangement.tray('reserve', rail, 1, TOP, `${ROW} + ${height}`);
  arrangement.add(
    wasteDown(waste, { x: arrangement.x(rail), y: `${TOP} + ${ROW}`, way: 1 }, height),
  );
  setColumns(
    arrangement,
    areas,
    RIM + Math.floor((block - columns.length) / 2),
    UNDER_TOP_ROW,
    FOOT,
  );
  return arrangement.measures;
}

/** The foundations have the top row, and the stock and waste a row of their own. */
function withTwoRows(areas: Areas, side: number, isAtTop: boolean): Arrangement {
  const { columns, homes, reserve, waste } = areas;
  const across = Math.max(columns.length, homes.length, 5) + RIM;
  const arrangement = new Arrangement(across, side);
  const firstHome = (across - homes.length) / 2;
  const stock = across - RIM - reserve.length;
  const y = isAtTop ? `${UNDER_TOP_ROW} + 2px` : BOTTOM_ROW;
  arrangement.sizeCards(widestCard(areas, 2));
  arrangement.row(homes, firstHome, TOP);
  arrangement.tray('home', firstHome, homes.length, TOP);
  arrangement.row(reserve, stock, y);
  // Only a waste that shows its buried cards has a use for the whole row.
  const start = waste!.role.onePass ? RIM : stock - RIM - (fanSize(waste!) + 1) / 2;
  arrangement.tray('reserve', start, across - RIM - start, y);
  const zone = { x: arrangement.x(stock - 1 - RIM), y, way: -side };
  arrangement.add(wasteAcross(waste!, zone, Math.max(4, stock - 2 * RIM)));
  const firstColumn = (across - columns.length) / 2;
  if (isAtTop) setColumns(arrangement, areas, firstColumn, `${y} + ${ROW}`, FOOT);
  else setColumns(arrangement, areas, firstColumn, UNDER_TOP_ROW, OVER_BOTTOM_ROW);
  return arrangement;
}

/** The stock is tapped all game long, so it lies under the thumb. Height to spare makes cards taller. */
export function upright(areas: Areas, habits: Habits): Measures {
  const side = sideOf(habits, areas.hasStock);
  const isAtTop = habits.stockAtTop || !areas.hasStock;
  const rows = !areas.waste || (isAtTop && fitsInRow(areas)) ? 1 : 2;
  const arrangement =
    rows > 1 ? withTwoRows(areas, side, isAtTop) : withRow(areas, side, 0, isAtTop);
  const fitting = `(100cqh - ${heightBesideCards(areas, rows)}px - ${16 * rows}cqw)/${rows + 0.6}`;
  arrangement.add({
    'card-height': `clamp(140cqw,${fitting},var(--tallest-card))`,
    // A taller card shows more of itself when it is covered.
    strip: `max(var(--least-strip),${CARD_HEIGHT} - 100cqw)`,
  });
  return arrangement.measures;
}

/** The columns take the whole height, between the foundations and the reserve. */
export function sideways(areas: Areas, habits: Habits): Measures {
  const { columns, homes, reserve, waste } = areas;
  const firstColumn = RIM + 1 + AISLE * 0.7;
  const rail = firstColumn + columns.length + AISLE * 0.7;
  const arrangement = new Arrangement(rail + 1 + RIM, sideOf(habits, areas.hasStock));
  arrangement.sizeCards('100cqh/5');
  setColumns(arrangement, areas, firstColumn, '4px', FOOT);

  // Piles that cannot all stand at their full height are cut short, as if tucked into pockets.
  const stepOf = ({ length }: Place[]): string =>
    `min(${CARD_HEIGHT} + ${PAD},(${INNER_HEIGHT} + ${PAD})/${length})`;
  const heightOf = (places: Place[]): string => `(${places.length}*${stepOf(places)} - ${PAD})`;
  arrangement.rail(homes, RIM, TOP, stepOf(homes));
  arrangement.tray('home', RIM, 1, TOP, heightOf(homes));
  arrangement.add({ 'home-height': `${stepOf(homes)} - ${PAD}` });

  const top = `${BOTTOM} - ${heightOf(reserve)}`;
  arrangement.rail(reserve, rail, top, stepOf(reserve));
  arrangement.add({ 'reserve-height': `${stepOf(reserve)} - ${PAD}` });
  if (!waste) {
    arrangement.tray('reserve', rail, 1, top, heightOf(reserve));
    return arrangement.measures;
  }
  const height = `min(${wasteHeight(waste)},${INNER_HEIGHT} - ${ROW})`;
  arrangement.tray('reserve', rail, 1, `${BOTTOM} - ${ROW} - ${height}`, `${ROW} + ${height}`);
  arrangement.add(
    wasteDown(waste, { x: arrangement.x(rail), y: `${top} - ${ROW}`, way: -1 }, height),
  );
  return arrangement.measures;
}
