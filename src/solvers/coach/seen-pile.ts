import { SUIT_SIZE } from '../../engine/cards.js';
import type { PileKind } from '../../engine/piles.js';
import { JOINED, NOTHING, SEATED, UNSEEN, type Face } from './faces.js';
import type { Style } from './style.js';

/** A pile, as its top card and the pile beneath. It never changes, so positions can share it. */
export interface SeenPile {
  readonly kind: PileKind;
  readonly face: Face;
  readonly below: SeenPile | undefined;
  readonly size: number;
  /** How many cards can be lifted together. */
  readonly run: number;
  /** One for each card that is not home, and one more if it has no seat. No play adds to them. */
  readonly chores: number;
  readonly hash: number;
  /** How bad the pile looks to the player. */
  readonly cost: number;
}

/** The number tells the piles apart in a hash. */
export function emptyPile(kind: PileKind, hash: number): SeenPile {
  return { kind, face: NOTHING, below: undefined, size: 0, run: 0, chores: 0, hash, cost: 0 };
}

/** Whether the top card of a pile lies where no player could have put it. */
export function isUnseated({ chores, below }: SeenPile): boolean {
  return chores - below!.chores === 2;
}

/** What a card costs for lying above lower cards, which must go home before it. */
function burialCost(face: Face, below: SeenPile, ofAnySuit: number, ofItsSuit: number): number {
  let anySuit = 0;
  let itsSuit = 0;
  for (; below.face < NOTHING; below = below.below!) {
    if (below.face >> 2 >= face >> 2) continue;
    anySuit = ofAnySuit;
    if ((below.face & 3) === (face & 3)) itsSuit = ofItsSuit;
  }
  return anySuit + itsSuit;
}

/** The pile with one more card. `extra` is a cost that the pile alone cannot tell. */
export function put(
  style: Style,
  links: Uint8Array,
  below: SeenPile,
  face: Face,
  extra = 0,
): SeenPile {
  const { kind, size } = below;
  const lowness = SUIT_SIZE - (face >> 2);
  const link = kind === 'tableau' ? links[face * 64 + below.face] : Number(kind === 'cell');
  const mixed = Math.imul(below.hash ^ face, 0x9e3779b1);
  const hash = (mixed ^ (mixed >>> 15)) >> 2;
  let cost = below.cost + extra + (style.whim && hash % style.whim);
  if (kind === 'tableau') {
    cost += style.inColumn + style.lowInColumn * lowness;
    if (!size) cost += style.usedColumn + style.lowAtBottom * lowness;
    else if (below.face === UNSEEN) cost += style.faceDown + style.deepFaceDown * size;
    else if (link === SEATED) cost += style.unjoined;
    if (link < JOINED && face < NOTHING) {
      cost += burialCost(face, below, style.onLower, style.onLowerOfSuit);
      if (!link) cost += style.unseated + style.lowUnseated * lowness;
    }
  } else if (kind !== 'foundation') {
    cost += style.inReserve + style.lowInReserve * lowness;
    if (kind === 'waste') {
      cost +=
        style.inWaste + (style.onLowerInWaste && burialCost(face, below, 0, style.onLowerInWaste));
    }
  }
  const run = face === UNSEEN ? 0 : link === JOINED ? below.run + 1 : 1;
  // For a player who takes cards back, going home is no surer a gain than having a seat.
  const chores = below.chores + (kind === 'foundation' ? Number(!!style.takeBack) : link ? 1 : 2);
  return { kind, face, below, size: size + 1, run, chores, hash, cost };
}
