import { deal, parsePosition, type Position } from '../../src/engine.js';

/** What the writer has put in the form, by each field's name. */
export interface Draft {
  variant: string;
  /** Which of the next two fields counts: `position` or `seed`. */
  start: string;
  position: string;
  seed: string;
  moves: string;
  mode: string;
  limit: string;
  mark: string;
  folder: string;
}

/** The element's attributes, without those that are blank or mean nothing in this mode. */
export function attributesOf(draft: Draft): Record<string, string> {
  const { variant, mode, start, position, seed, moves, limit, mark } = draft;
  const all = {
    variant,
    mode: mode === 'play' ? '' : mode,
    'move-limit': mode === 'puzzle' ? limit.trim() : '',
    ...(start === 'seed' ? { seed } : { position }),
    moves,
    mark: mode === 'diagram' ? mark.trim() : '',
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value.trim()));
}

/** Undefined if the draft has none yet, or one that cannot be played, such as a diagram's few cards. */
export function startOf({ variant, start, position, seed }: Draft): Position | undefined {
  if (!(start === 'seed' ? seed : position).trim()) return undefined;
  try {
    return start === 'seed' ? deal(variant, seed) : parsePosition(variant, position);
  } catch {
    return undefined;
  }
}
