import { deal, type Position } from '../../../src/engine.js';
import { playAtRandom } from '../../support/random-play.js';

/** A deal after careless play, which mostly fills the cells and leaves few positions to search. */
export function freeCellEndgame(seed: number): Position {
  return playAtRandom(deal('freecell', `endgame-${seed}`), 3 + (seed % 12), seed).positions.at(-1)!;
}
