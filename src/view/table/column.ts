import { RANKS, SUIT_SIZE, type Piece } from '../../engine/cards.js';
import { CARD_HEIGHT, LEAST_BACK_PX, LEAST_STRIP_PX, rounded, STRIP } from './lengths.js';

const HEIGHT = 'var(--column-height)';
/** Cards are sized for columns up to this long. A longer one may need a handle. */
export const LONGEST_UNFOLDED = 19;
const HANDLE_PX = 44;
/** What a face-down card shows when there is room. A taller card shows more. */
const BACK = `(${CARD_HEIGHT}/4 - 20cqw)`;
const WIDEST_BACK_CQW = 25;
const LEAST = `${LEAST_STRIP_PX}px`;
/** Every table has room for a column that is this much longer than one card, in cqw. */
const ALWAYS_FITS = 200;
const WIDEST_STRIP_CQW = 80;

/** How a card lies in its column. */
export interface CardInColumn {
  /** How far it is from the column's top. */
  drop: string;
  /** How much of it shows, where that may be less than usual. */
  strip?: string;
  /** Whether it may reach the end of the table, and must then be cut short. */
  mayOverhang?: boolean;
}

function continuesSuit({ card: under }: Piece, { card: over }: Piece): boolean {
  return under[1] === over[1] && RANKS.indexOf(under[0]) === RANKS.indexOf(over[0]) + 1;
}

/** The inside of a run in one suit can be told from its two ends, so it may be folded away. */
function foldable(faces: readonly Piece[]): boolean[] {
  return faces.map(
    (piece, index) =>
      faces.length > SUIT_SIZE &&
      index > 0 &&
      index < faces.length - 1 &&
      continuesSuit(faces[index - 1], piece) &&
      continuesSuit(piece, faces[index + 1]),
  );
}

/** The height of the handle at a column's top, which is none while every card has its least strip. */
export function handleHeight(down: number, up: number): string | undefined {
  const lack = `${up * LEAST_STRIP_PX + down * LEAST_BACK_PX}px + 70cqw - ${HEIGHT}`;
  return up > LONGEST_UNFOLDED ? `clamp(0px,(${lack})*999,${HANDLE_PX}px)` : undefined;
}

/**
 * A column spreads at its ease. As room runs out, it tightens its backs, then its strips as far
 * as the least, then cuts its last card short, then folds its runs, and only then goes below that.
 */
export function spreadColumn(down: number, faces: readonly Piece[]): CardInColumn[] {
  const covered = Math.max(0, faces.length - 1);
  const all = (lieOf: (backs: number, up: number) => CardInColumn): CardInColumn[] =>
    Array.from({ length: down + faces.length }, (_, index) =>
      lieOf(Math.min(index, down), Math.max(0, index - down)),
    );
  if (down * WIDEST_BACK_CQW + covered * WIDEST_STRIP_CQW <= ALWAYS_FITS) {
    return all((backs, up) => ({ drop: `${backs}*${BACK} + ${up}*${STRIP}` }));
  }

  const handle = handleHeight(down, faces.length);
  const room = handle ? `(${HEIGHT} - ${handle})` : HEIGHT;
  const folds = foldable(faces);
  const foldsBefore = (up: number): number => folds.slice(0, up).filter(Boolean).length;
  const folded = foldsBefore(covered);
  const unfolded = covered - folded;
  const backsPx = Math.min(down, SUIT_SIZE) * LEAST_BACK_PX;
  const backAtEase = `(${room} - ${CARD_HEIGHT} - ${covered}*${STRIP})/${down}`;
  const back = `clamp(${rounded(backsPx / down)}px,${backAtEase},${BACK})`;

  const lastCard = covered > 20 ? '70cqw' : LEAST;
  const forStrips = `(${room} - ${lastCard} - ${backsPx}px)`;
  // However tight the column is, a fold keeps a fifth of an even share.
  const unfoldedShare = rounded((1 - (0.2 * folded) / covered) / unfolded);
  const whole = `(${room} - ${CARD_HEIGHT} - ${backsPx}px)/${covered}`;
  const strip = `clamp(min(${LEAST},${forStrips}*${unfoldedShare}),${whole},${STRIP})`;
  const fold = `min(${strip},(${forStrips} - ${unfolded}*${strip})/${folded})`;

  return all((backs, up) => {
    const foldsAbove = foldsBefore(up);
    const terms = [
      handle,
      backs && `${backs}*${back}`,
      up && `${up - foldsAbove}*${strip}`,
      foldsAbove && `${foldsAbove}*${fold}`,
    ];
    const shown = up === covered ? `max(${LEAST},${strip})` : folds[up] ? fold : strip;
    return {
      drop: terms.filter(Boolean).join(' + ') || '0px',
      strip: covered ? shown : undefined,
      mayOverhang: covered > 4,
    };
  });
}
