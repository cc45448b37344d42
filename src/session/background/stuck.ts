// Loaded apart from the solvers, since a game needs it without being asked.

import type { Position } from '../../engine/position.js';
import { runInSlices } from '../../solvers/slices.js';
import { findProgress } from '../../solvers/stuck.js';

export async function isStuck(position: Position, signal: AbortSignal): Promise<boolean> {
  return (await runInSlices(findProgress(position), { signal })) === 'none';
}
