import type { Move } from '../../engine/ruleset.js';
import { atMove, scoreSoFar } from '../../session/play/game.js';
import { lookedBackTo, type Snapshot } from '../../session/snapshot.js';

/** A move that is drawn on the table. */
export interface MarkedMove {
  mark: 'hint' | 'losing' | 'better';
  move: Move;
}

/** The snapshot to draw. Looking back changes only what is shown, and never the game. */
export function shownSnapshot(snapshot: Snapshot): Snapshot {
  const moveCount = lookedBackTo(snapshot);
  if (moveCount === undefined) return snapshot;
  const game = atMove(snapshot.game!, moveCount);
  return { ...snapshot, game, score: scoreSoFar(game), canFinish: false };
}

export function markedMoves({ advice, game }: Snapshot): MarkedMove[] {
  if (advice?.kind === 'hint') return [{ mark: 'hint', move: advice.move }];
  if (advice?.kind !== 'look-back' || !advice.better) return [];
  return [
    { mark: 'losing', move: game!.moves[advice.moveCount!] },
    { mark: 'better', move: advice.better },
  ];
}
