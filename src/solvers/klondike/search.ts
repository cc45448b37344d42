import { mix } from '../best-first/piles.js';
import { TranspositionTable } from '../best-first/transposition-table.js';
import type { Search } from '../search.js';
import type { EasierGame } from './easier-game.js';
import { ALL } from './sets.js';
import { findOpenings, newOpenings, pushSteps, safeStep, type Openings } from './steps.js';
import { AT_HOME, DEPTHS, ORDER, WORDS, type KlondikeTable, type Step } from './table.js';

const POSITIONS_PER_STEP = 64;
const NONE_TRIED = newOpenings();

/** One position of the line that is being tried. */
interface Level {
  words: Int32Array;
  openings: Openings;
  /** How many steps were waiting before this position added its own. */
  waiting: number;
  isForced: boolean;
  taken: Step;
}

function newLevel(): Level {
  const words = new Int32Array(WORDS);
  return { words, openings: newOpenings(), waiting: 0, isForced: false, taken: 0 };
}

/**
 * Depth-first search: winning steps, `lost` once every position has been tried, or undefined when
 * out of room. With a `whim` other than 0, it often tries a less promising step first.
 */
export function* searchDepthFirst(
  table: KlondikeTable,
  easier: EasierGame,
  capacity: number,
  whim: number,
): Search<Step[] | 'lost' | undefined> {
  const { words } = table;
  const seen = new TranspositionTable(capacity);
  const levels: Level[] = [];
  const steps: Step[] = [];
  let tried = NONE_TRIED;
  let depth = 0;
  for (let count = 1; (words[AT_HOME] & words[AT_HOME + 1]) !== ALL; count++) {
    if (count % POSITIONS_PER_STEP === 0) yield;
    if (seen.isFull) return undefined;
    if (seen.add(table) && !(easier.knownLost ?? (yield* easier.isLost()))) {
      const level = (levels[depth++] ??= newLevel());
      level.words.set(words);
      level.waiting = steps.length;
      findOpenings(table, level.openings);
      const safe = safeStep(table, level.openings);
      level.isForced = safe !== undefined;
      if (safe === undefined) pushSteps(table, level.openings, tried, steps);
      else steps.push(safe);
      const choices = steps.length - level.waiting;
      if (whim && choices) {
        const chosen = level.waiting + ((mix(count, whim, 0x9e3779b1 | 0) >>> 8) % choices);
        steps.push(...steps.splice(chosen, 1));
      }
    }
    if (!steps.length) return 'lost';
    while (levels[depth - 1].waiting === steps.length) depth--;
    const level = levels[depth - 1];
    words.set(level.words);
    table.take((level.taken = steps.pop()!));
    const onlyRearranges =
      words[DEPTHS] === level.words[DEPTHS] && words[ORDER] === level.words[ORDER];
    tried = onlyRearranges && !level.isForced ? level.openings : NONE_TRIED;
  }
  return levels.slice(0, depth).map(({ taken }) => taken);
}
