import type { Snapshot } from '../../../session/snapshot.js';
import { summarize } from '../../../storage/statistics.js';
import type { Phrase } from '../../text/words.js';
import { bestScoreOf } from '../scores.js';

/** The bests that this win has beaten. A first win has beaten nothing. */
export function newBests(snapshot: Snapshot): Phrase[] {
  const { historyBeforeWin: before, statistics, score, preferences, today } = snapshot;
  if (!before) return [];
  const { bestStreak } = summarize(before, today);
  const beaten: Partial<Record<Phrase, unknown>> = {
    bestTime: statistics.bestTimeMs < before.bestTimeMs,
    fewestMoves: statistics.fewestMoves < before.fewestMoves,
    bestScore: preferences.showScore && score > (bestScoreOf(before) ?? score),
    bestStreak: bestStreak && statistics.bestStreak > bestStreak,
  };
  return (Object.keys(beaten) as Phrase[]).filter((name) => beaten[name]);
}
