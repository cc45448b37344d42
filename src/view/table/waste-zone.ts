import type { Place } from '../../engine/piles.js';
import { CARD_HEIGHT, PAD, SLOT, STRIP, type Measures } from './lengths.js';

// A spread pile shows the card that plays, and the ones before it in one of two ways. Cards that
// arrive together lie in a fan. Cards that arrive singly leave a trail of small tabs, which nobody
// takes for a draw of three.

export const LONGEST_TRAIL = 8;
const LONGEST_FAN = 3;
const FAN_STEP = '52cqw';
const TAB_STEP = 'clamp(36cqw,25px,62cqw)';
const COUNTER_HEIGHT = 'max(28px,32cqw)';

/** How many cards lie in the pile's fan. One means that it has a trail. */
export function fanSize({ role }: Place): number {
  return Math.min(role.batch ?? 1, LONGEST_FAN);
}

interface Zone {
  /** The place for a card that is next to the stock. */
  x: string;
  y: string;
  /** 1 if the zone runs right or down from there, and -1 if left or up. */
  way: number;
}

/** A zone this many slots wide. In a narrow one, the counter lies under the trail. */
export function wasteAcross(waste: Place, { x, y, way }: Zone, slots: number): Measures {
  const fanned = fanSize(waste) - 1;
  const narrow = slots < 4;
  const length = `${slots - (narrow ? 1 : 2.15)}*${SLOT}`;
  const overCounter = `134cqw - ${COUNTER_HEIGHT}`;
  const counterSlots = narrow ? (fanned && way > 0 ? 0 : 1) : slots - 1.05;
  return {
    [`${waste.id}-x`]: way > 0 ? `${x} + ${fanned && LONGEST_FAN - 1}*${FAN_STEP}` : x,
    [`${waste.id}-y`]: y,
    'waste-flow': 'column',
    'fan-x': FAN_STEP,
    'fan-y': '0px',
    'fan-height': narrow ? overCounter : CARD_HEIGHT,
    'trail-x': way > 0 ? `${x} + ${SLOT} - ${TAB_STEP}` : `${x} - 4cqw`,
    'trail-y': narrow ? y : `${y} + 14cqw`,
    'trail-across': way,
    'trail-down': 0,
    'trail-length': length,
    'tab-step': TAB_STEP,
    'tab-width': `${TAB_STEP} - 2px`,
    'tab-height': narrow ? overCounter : '112cqw',
    'counter-x': `${x} + ${way * counterSlots}*${SLOT}`,
    'counter-y': `${y} + (${CARD_HEIGHT} - ${COUNTER_HEIGHT})/${narrow ? 1 : 2}`,
    'counter-height': COUNTER_HEIGHT,
  };
}

/** The height that a zone down the side of the table can use. */
export function wasteHeight(waste: Place): string {
  const fanned = fanSize(waste) - 1;
  return `${CARD_HEIGHT} + ${fanned || LONGEST_TRAIL}*${STRIP} + 2*${PAD} + ${COUNTER_HEIGHT}`;
}

/** A zone of this height, down the side of the table. */
export function wasteDown(waste: Place, { x, y, way }: Zone, height: string): Measures {
  const fanned = fanSize(waste) - 1;
  return {
    [`${waste.id}-x`]: x,
    [`${waste.id}-y`]: way > 0 ? `${y} + ${fanned}*${STRIP}` : y,
    'waste-flow': 'row',
    'fan-x': '0px',
    'fan-y': STRIP,
    'fan-height': CARD_HEIGHT,
    'trail-x': `${x} + 8cqw`,
    'trail-y': way > 0 ? `${y} + ${CARD_HEIGHT} + ${PAD} - ${STRIP}` : `${y} - ${PAD} + 2px`,
    'trail-across': 0,
    'trail-down': way,
    'trail-length': `${height} - ${CARD_HEIGHT} - ${PAD} - ${COUNTER_HEIGHT}`,
    'tab-step': STRIP,
    'tab-width': '84cqw',
    'tab-height': `${STRIP} - 2px`,
    'counter-x': `${x} + 2cqw`,
    'counter-y':
      way > 0 ? `${y} + ${height} - ${COUNTER_HEIGHT}` : `${y} + ${CARD_HEIGHT} - ${height}`,
    'counter-height': COUNTER_HEIGHT,
  };
}
