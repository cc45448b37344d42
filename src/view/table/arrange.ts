import type { Place } from '../../engine/piles.js';
import type { Ruleset } from '../../engine/ruleset.js';
import {
  CARD_HEIGHT,
  LEAST_BACK_PX,
  LEAST_STRIP_PX,
  MARGIN,
  PAD,
  rounded,
  ROW,
  type Measures,
} from './lengths.js';
import { Arrangement } from './arrangement.js';
import { wasteAcross, wasteDown, wasteHeight } from './waste-zone.js';

/** The space that sets two areas apart, in slots. */
const AISLE = 0.3;
/** The space for a tray's edge at the side of the table, in slots. */
const RIM = 0.1;
/** The fewest slots that a waste can lie in. */
const WASTE_SLOTS = 2;
/** Cards are sized for columns up to this long. Longer ones fold. */
const LONGEST_UNFOLDED = 19;
const AMPLE_CARD = '90px';

const TOP = `${MARGIN} + ${PAD}`;
const BOTTOM = `100cqh - ${MARGIN} - ${PAD}`;
const UNDER_TOP_ROW = `${TOP} + ${ROW} + ${PAD}`;
const INNER_HEIGHT = `(100cqh - 2*(${TOP}))`;

/** A game's piles, sorted by their roles. */
interface Areas {
  columns: Place[];
  homes: Place[];
  /** The squared piles of the reserve, such as a stock or cells. */
  reserve: Place[];
  waste?: Place;
  longest: Ruleset['longestColumn'];
}

export function areasOf({ places, longestColumn }: Ruleset): Areas {
  const within = (area: string): Place[] => places.filter(({ role }) => role.area === area);
  return {
    columns: within('columns'),
    homes: within('home'),
    reserve: within('reserve').filter(({ role }) => role.fan !== 'spread'),
    waste: within('reserve').find(({ role }) => role.fan === 'spread'),
    longest: longestColumn,
  };
}

/** The widest card that leaves room for the longest column beside so many rows of other piles. */
function widestCard({ longest: { down, up } }: Areas, rows: number): string {
  const strips = (Math.min(up, LONGEST_UNFOLDED) - 1) * LEAST_STRIP_PX + down * LEAST_BACK_PX;
  const showing = (lastCard: number): string =>
    `(100cqh - ${strips + 18 * rows + 4}px)/${rounded(lastCard + 1.56 * rows)}`;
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

/** The classic table: everything but the columns lies in one row above them. */
function withTopRow(areas: Areas, leftHanded: boolean, rim: number): Measures {
  const { columns, homes, reserve, waste } = areas;
  const reserveSlots = reserve.length + (waste ? WASTE_SLOTS : 0);
  const across = Math.max(columns.length, homes.length + AISLE + reserveSlots) + 2 * rim;
  const arrangement = new Arrangement(across, leftHanded);
  const end = across - rim;
  arrangement.sizeCards(widestCard(areas, 1));
  arrangement.row(homes, rim, TOP);
  arrangement.tray('home', rim, homes.length, TOP);
  arrangement.row(reserve, end - reserve.length, TOP);
  arrangement.tray('reserve', end - reserveSlots, reserveSlots, TOP);
  const zone = { x: arrangement.x(end - reserve.length - 1), y: TOP, way: -arrangement.side };
  if (waste) arrangement.add(wasteAcross(waste, zone, WASTE_SLOTS));
  setColumns(
    arrangement,
    areas,
    (across - columns.length) / 2,
    UNDER_TOP_ROW,
    `100cqh - ${MARGIN}`,
  );
  return arrangement.measures;
}

/** A stock and waste that do not fit beside the foundations stand at the side. */
export function desktop(areas: Areas, leftHanded: boolean): Measures {
  const { columns, homes, reserve, waste } = areas;
  const fitsInRow = homes.length + reserve.length + WASTE_SLOTS <= Math.max(columns.length, 7);
  if (!waste || fitsInRow) return withTopRow(areas, leftHanded, RIM);

  const block = Math.max(columns.length, homes.length);
  const rail = RIM + block + AISLE;
  const arrangement = new Arrangement(rail + 1 + RIM, leftHanded);
  const firstHome = RIM + (block - homes.length) / 2;
  const height = `min(${wasteHeight(waste)},${INNER_HEIGHT} - ${ROW})`;
  arrangement.sizeCards(widestCard(areas, 1));
  arrangement.row(homes, firstHome, TOP);
  arrangement.tray('home', firstHome, homes.length, TOP);
  arrangement.rail(reserve, rail, TOP, ROW);
  arrangement.tray('reserve', rail, 1, TOP, `${ROW} + ${height}`);
  arrangement.add(
    wasteDown(waste, { x: arrangement.x(rail), y: `${TOP} + ${ROW}`, way: 1 }, height),
  );
  setColumns(
    arrangement,
    areas,
    RIM + (block - columns.length) / 2,
    UNDER_TOP_ROW,
    `100cqh - ${MARGIN}`,
  );
  return arrangement.measures;
}

/** A stock that feeds a waste is tapped all game long, so the two lie under the thumb. */
export function upright(areas: Areas, leftHanded: boolean): Measures {
  const { columns, homes, reserve, waste } = areas;
  if (!waste) return withTopRow(areas, leftHanded, 0);

  const across = Math.max(columns.length, homes.length, 5) + RIM;
  const arrangement = new Arrangement(across, leftHanded);
  const firstHome = (across - homes.length) / 2;
  const stock = across - RIM - reserve.length;
  const y = `${BOTTOM} - ${CARD_HEIGHT}`;
  arrangement.sizeCards(widestCard(areas, 2));
  arrangement.row(homes, firstHome, TOP);
  arrangement.tray('home', firstHome, homes.length, TOP);
  arrangement.row(reserve, stock, y);
  arrangement.tray('reserve', RIM, across - 2 * RIM, y);
  const zone = { x: arrangement.x(stock - 1 - RIM), y, way: -arrangement.side };
  arrangement.add(wasteAcross(waste, zone, Math.max(4, stock - 2 * RIM)));
  setColumns(
    arrangement,
    areas,
    (across - columns.length) / 2,
    UNDER_TOP_ROW,
    `${y} - ${PAD} - 2px`,
  );
  return arrangement.measures;
}

/** The columns take the whole height, between the foundations and the reserve. */
export function sideways(areas: Areas, leftHanded: boolean): Measures {
  const { columns, homes, reserve, waste } = areas;
  const firstColumn = RIM + 1 + AISLE * 0.7;
  const rail = firstColumn + columns.length + AISLE * 0.7;
  const arrangement = new Arrangement(rail + 1 + RIM, leftHanded);
  arrangement.sizeCards('100cqh/5');
  setColumns(arrangement, areas, firstColumn, '4px', `100cqh - ${MARGIN}`);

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
