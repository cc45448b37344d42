import { SUIT_SIZE } from '../../engine/cards.js';
import { FACE_DOWN, heightOf } from '../best-first/cards.js';
import { FIRST_FOUNDATION, playOf, type Play } from '../best-first/piles.js';
import type { Guide } from '../best-first/tree.js';
import { weigher } from '../best-first/weigh.js';
import type { YukonBoard } from './board.js';
import { moreFamilies } from '../../games/catalog.js';

/** What each drawback of a position costs. It only orders the search. */
const COST = { out: 1, faceDown: 20, unseated: 10, repeat: 10 };
/** A position met in more arrangements than this no longer counts as a step forward. */
const FRESH_REPEATS = 6;

/** Every legal play, but for a choice between empty places. A safe card goes home and stays. */
function listPlays(board: YukonBoard): Play[] {
  const { bytes, firstColumn, pileCount, rules } = board;
  const home = board.homeCounts();
  const { isSafeInYukon } = moreFamilies.require();
  const targets: number[] = [];
  for (let to = FIRST_FOUNDATION, lastEmptyKind = -1; to < pileCount; to++) {
    const kind = +(to >= firstColumn);
    if (board.size(to) || kind !== lastEmptyKind) targets.push(to);
    if (!board.size(to)) lastEmptyKind = kind;
  }
  const plays: Play[] = [];
  for (let from = FIRST_FOUNDATION; from < pileCount; from++) {
    for (let offset = board.end(from) - 1; offset >= board.start(from); offset--) {
      if (bytes[offset] & FACE_DOWN) break;
      for (const to of targets) {
        if (!board.allows(offset, from, to)) continue;
        const isSafe =
          Math.min(from, to) < firstColumn && isSafeInYukon(rules, heightOf(bytes[offset]), home);
        if (!isSafe) plays.push(playOf(offset, to));
        else if (to < firstColumn) return [playOf(offset, to)];
      }
      if (from < firstColumn) break;
    }
  }
  return plays;
}

function costOf(board: YukonBoard, pile: number): number {
  if (pile < board.firstColumn) return 0;
  let cost = 0;
  for (let offset = board.start(pile); offset < board.end(pile); offset++) {
    const card = board.bytes[offset];
    const isKingAtBottom = offset === board.start(pile) && heightOf(card) === SUIT_SIZE - 1;
    cost += COST.out;
    if (card & FACE_DOWN) cost += COST.faceDown;
    if (!isKingAtBottom && !board.isSeated(offset, pile)) cost += COST.unseated;
  }
  return cost;
}

/** Queues every play, a level for each play made. */
export function guideYukon(board: YukonBoard): Guide {
  const weigh = weigher(board, (pile) => costOf(board, pile));
  return (queue, level, repeats) => {
    const nextLevel = repeats < FRESH_REPEATS ? level + 1 : level;
    weigh(listPlays(board), (play, cost) => queue(play, nextLevel, cost + repeats * COST.repeat));
  };
}
