import type { Documents, Format } from './documents.js';
import { isSeed, listOf, pick } from './fields.js';

const FORMAT: Format<{ seeds: string[] }> = {
  version: 1,
  open: (fields) => pick<{ seeds: string[] }>(fields, { seeds: listOf(isSeed) }),
};

/** The seeds from a game's list that the player has had, the latest last. */
export function readDealt(documents: Documents, variant: string): string[] {
  return documents.read(`dealt:${variant}`, FORMAT)?.seeds ?? [];
}

export function markDealt(documents: Documents, variant: string, seed: string): void {
  const others = readDealt(documents, variant).filter((other) => other !== seed);
  documents.write(`dealt:${variant}`, FORMAT, { seeds: [...others, seed] });
}
