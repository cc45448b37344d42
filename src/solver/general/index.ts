// The method for any rules. docs/solver.md says why each of its verdicts can be trusted.

import type { Position } from '../../engine/position.js';
import type { Search } from '../search.js';
import { Board } from './board.js';
import { CAREFUL, EAGER } from './estimate.js';
import { toMoves } from './line.js';
import { listPlays } from './plays.js';
import { listRelaxedPlays } from './relaxed.js';
import { tidy } from './tidy.js';
import { Tree } from './tree.js';

/** Positions held by each round. Most deals need only the first; the last takes about 35 MB. */
const CAPACITIES = [2 ** 10, 2 ** 14, 2 ** 17];

export function* searchAnyGame(position: Position): Search {
  const { build, decks } = position.variant;
  const styles = build === 'same-suit' ? [CAREFUL, EAGER] : [EAGER, CAREFUL];
  let mayRefute = decks === 1;
  for (const capacity of CAPACITIES) {
    const tree = new Tree(new Board(position), capacity);
    for (const weights of styles) {
      const outcome = yield* tree.search(listPlays, weights);
      if (outcome === 'lost') return { verdict: 'unwinnable', moves: [] };
      if (outcome) {
        const plays = yield* tidy(new Board(position), outcome);
        return { verdict: 'winnable', moves: toMoves(position, plays) };
      }
      if (mayRefute) {
        const relaxed = yield* tree.search(listRelaxedPlays, weights);
        if (relaxed === 'lost') return { verdict: 'unwinnable', moves: [] };
        mayRefute = !relaxed;
      }
    }
  }
  return { verdict: 'unknown', moves: [] };
}
