import type { Move } from '../../../src/engine.js';
import { SCALE } from '../../support/scale.js';

const kindOf = ({ from, to, count }: Move) => `${from} ${to} ${count > 1}`.replace(/-\d+/g, '');

/**
 * The moves of a line that a test makes by real input, which is slow: the first of each kind, and
 * the ending. At full scale, the ending is the whole line.
 */
export function movesByHand(moves: Move[]) {
  const kinds = moves.map(kindOf);
  const endingFrom = SCALE === 1 ? 0 : moves.length - 3;
  return new Set(moves.filter((_, at) => at >= endingFrom || kinds.indexOf(kinds[at]) === at));
}
