import type { Player } from './player.js';
import { styleFrom, type Style } from './style.js';
import { tunedPlayer } from './tuned-player.js';

/** A seat that is taken is lost to every other card, so a card is best left until it must move. */
const STYLE: Style = {
  ...styleFrom([]),
  reach: 12,
  detour: 2,
  haste: 2,
  progress: 35,
  opening: 40,
  takeBack: 20,
  variety: 7,
  inColumn: 14,
  lowInColumn: 1,
  usedColumn: -9,
  unseated: -24,
  onLower: -5,
  onLowerOfSuit: 4,
  faceDown: 110,
  deepFaceDown: 34,
};

/** For Yukon and the games that extend it. With a `whim`, it looks less far and misjudges. */
export function yukonPlayer(whim = 0): Player {
  return tunedPlayer(whim ? { ...STYLE, reach: STYLE.reach >> 2, whim } : STYLE);
}
