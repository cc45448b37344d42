import { offsetOf, TALON, targetOf, type PackedPiles, type Play } from './piles.js';

/**
 * For an estimate that is a sum over the piles. Returns a function that tries plays on the position
 * now on the board, and reports the estimate after each. A play changes only two piles' shares.
 */
export function weigher(
  board: PackedPiles,
  costOf: (pile: number) => number,
): (plays: Play[], report: (play: Play, cost: number) => void) => void {
  const before = board.bytes.slice();
  const costs: number[] = [];
  return (plays, report) => {
    let total = 0;
    for (let pile = TALON; pile < board.pileCount; pile++) total += costs[pile] = costOf(pile);
    before.set(board.bytes);
    for (const play of plays) {
      const from = board.pileAt(offsetOf(play));
      const to = targetOf(play);
      board.make(play);
      report(play, total - costs[from] - costs[to] + costOf(from) + costOf(to));
      board.bytes.set(before);
    }
  };
}
