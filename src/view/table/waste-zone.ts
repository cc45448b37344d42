import type { Place } from '../../engine/piles.js';
import { CARD_HEIGHT, PAD, SLOT, STRIP, type Measures } from './lengths.js';

// A spread pile shows the card that plays. Cards that arrive together lie in a fan. Where there is
// only one pass, cards that arrive singly leave a trail of small tabs, and a counter shows them all.

export const LONGEST_TRAIL = 8;
const LONGEST_FAN = 3;
const FAN_STEP = 'clamp(34cqw,1.08*var(--index),54cqw)';
const TAB_STEP = 'clamp(36cqw,25px,62cqw)';
const COUNTER_HEIGHT = 'max(28px,32cqw)';

/** How many cards lie in the pile's fan. */
export function fanSize({ role }: Place): number {
  return Math.min(role.batch ?? 1, LONGEST_FAN);
}

export function hasTrail(pile: Place): boolean {
  return !!pile.role.onePass && fanSize(pile) === 1;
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
  const narrow = slots < 4;
  const length = `${slots - (narrow ? 1 : 2.15)}*${SLOT}`;
  const overCounter = `${CARD_HEIGHT} - 6cqw - ${COUNTER_HEIGHT}`;
  // A fan grows away from the stock, unless its first card would then lie on the counter.
  const startsAtEnd = way > 0 && waste.role.onePass && fanSize(waste) > 1;
  const counterSlots = narrow ? Number(!startsAtEnd) : slots - 1.05;
  return {
    [`${waste.id}-x`]: startsAtEnd ? `${x} + ${SLOT}` : x,
    [`${waste.id}-y`]: y,
    'waste-flow': 'column',
    'fan-lead': Number(way > 0 && !startsAtEnd),
    'fan-x': FAN_STEP,
    'fan-y': '0px',
    'fan-height': narrow && waste.role.onePass ? overCounter : CARD_HEIGHT,
    'trail-x': way > 0 ? `${x} + ${SLOT} - ${TAB_STEP}` : `${x} - 4cqw`,
    'trail-y': narrow ? y : `${y} + 14cqw`,
    'trail-across': way,
    'trail-down': 0,
    'trail-length': length,
    'tab-step': TAB_STEP,
    'tab-width': `${TAB_STEP} - 2px`,
    'tab-height': narrow ? overCounter : `${CARD_HEIGHT} - 28cqw`,
    'counter-x': `${x} + ${way * counterSlots}*${SLOT}`,
    'counter-y': `${y} + (${CARD_HEIGHT} - ${COUNTER_HEIGHT})/${narrow ? 1 : 2}`,
    'counter-height': COUNTER_HEIGHT,
  };
}

/** The height that a zone down the side of the table can use. */
export function wasteHeight(waste: Place): string {
  const fanned = fanSize(waste) - 1;
  const counter = waste.role.onePass ? `2*${PAD} + ${COUNTER_HEIGHT}` : '0px';
  return `${CARD_HEIGHT} + ${hasTrail(waste) ? LONGEST_TRAIL : fanned}*${STRIP} + ${counter}`;
}

/** A zone of this height, down the side of the table. */
export function wasteDown(waste: Place, { x, y, way }: Zone, height: string): Measures {
  return {
    [`${waste.id}-x`]: x,
    [`${waste.id}-y`]: y,
    'waste-flow': 'row',
    'fan-lead': Number(way > 0),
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
