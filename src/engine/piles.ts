import type { Piece } from './cards.js';

export type PileKind = 'stock' | 'waste' | 'cell' | 'foundation' | 'tableau';
export type PileId =
  'stock' | 'waste' | `cell-${number}` | `foundation-${number}` | `tableau-${number}`;

/** The position of a pile that has one of its own in the columns' area. */
export interface Spot {
  /** In cards from the left. */
  readonly x: number;
  /** Its row, from 0. Each row lies over the one before. */
  readonly y: number;
  /** Its number in that row, from 0. */
  readonly index: number;
}

/** How a pile describes itself to whatever draws it or handles it. */
export interface PileRole {
  /** The part of the table that it lies in. */
  readonly area: 'reserve' | 'home' | 'columns';
  /** `spread` shows the last few cards, and `down` all of them. */
  readonly fan: 'none' | 'spread' | 'down';
  /** A tap draws from it, plays its card to the best place, or only picks the card up. */
  readonly tap: 'draw' | 'play' | 'pick';
  /** How many cards arrive on it at one draw. */
  readonly batch?: number;
  /** Its buried cards never come round again, so the player is shown what they are. */
  readonly onePass?: boolean;
  /** It takes only whole runs, so no rank starts it. */
  readonly wholeRuns?: boolean;
  /** A stock whose top card lies face up, and can be played. */
  readonly showsTop?: boolean;
  readonly spot?: Spot;
  /** The piles that lie over it. It cannot be played until they are empty. */
  readonly coveredBy?: readonly PileId[];
}

/** A pile without its cards. */
export interface Place {
  readonly id: PileId;
  /** Gives the pile its name, in words and in CSS. */
  readonly kind: PileKind;
  /** Its number among the piles of its kind, from 0. */
  readonly index: number;
  readonly role: PileRole;
}

export interface Pile extends Place {
  /** Bottom to top. */
  readonly pieces: readonly Piece[];
  /** How many pieces, from the bottom, lie face down. */
  readonly hidden: number;
}

const ROLES: Record<PileKind, PileRole> = {
  stock: { area: 'reserve', fan: 'none', tap: 'draw' },
  waste: { area: 'reserve', fan: 'spread', tap: 'play' },
  cell: { area: 'reserve', fan: 'none', tap: 'play' },
  foundation: { area: 'home', fan: 'none', tap: 'pick' },
  tableau: { area: 'columns', fan: 'down', tap: 'play' },
};

/** The places of one kind, in their usual role unless the game says otherwise. */
export function placesOf(kind: PileKind, count = 1, differences?: Partial<PileRole>): Place[] {
  const role = Object.freeze({ ...ROLES[kind], ...differences });
  return Array.from({ length: count }, (_, index) => ({
    id: kind === 'stock' || kind === 'waste' ? kind : `${kind}-${index}`,
    kind,
    index,
    role,
  }));
}

export function withPieces(
  { id, kind, index, role }: Place,
  pieces: readonly Piece[],
  hidden: number,
): Pile {
  return { id, kind, index, role, pieces, hidden };
}

/** A place in overlapping rows leaves the table with its card. */
export function isGone({ role, pieces }: Pile): boolean {
  return !!role.coveredBy && !pieces.length;
}

export function topCard({ pieces }: Pile): string | undefined {
  return pieces[pieces.length - 1]?.card;
}
