// What is stored of a puzzle. docs/internals/storage.md describes it.

import { numberFrom } from '../../engine/seed.js';
import { writePosition } from '../../games/notation/write-position.js';
import type { Documents, Format } from '../../storage/documents.js';
import { isCount, pick } from '../../storage/fields.js';
import { isMoveText } from '../../storage/move-text.js';
import type { Script } from '../request.js';

export interface Progress {
  /** As a save has them. */
  moves: string;
  isSolved: boolean;
  hasSeenSolution: boolean;
  undoCount: number;
}

const isBoolean = (value: unknown): boolean => typeof value === 'boolean';

const FORMAT: Format<Progress> = {
  version: 1,
  open: (fields) =>
    pick<Progress>(fields, {
      moves: isMoveText,
      isSolved: isBoolean,
      hasSeenSolution: isBoolean,
      undoCount: isCount,
    }),
};

/** A puzzle is the same on any page, however its position is spelled. */
function keyOf({ start, moveLimit = 0 }: Script): string {
  return `puzzle:${start.ruleset.id}:${moveLimit}:${numberFrom(writePosition(start)).toString(36)}`;
}

export function readProgress(documents: Documents, script: Script): Progress {
  const blank = { moves: '', isSolved: false, hasSeenSolution: false, undoCount: 0 };
  return documents.read(keyOf(script), FORMAT) ?? blank;
}

/** A tick that another tab has earned is never taken away. */
export function writeProgress(documents: Documents, script: Script, progress: Progress): void {
  const isSolved = progress.isSolved || readProgress(documents, script).isSolved;
  documents.write(keyOf(script), FORMAT, { ...progress, isSolved });
}
