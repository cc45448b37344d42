import { corePhrases } from './core-phrases.js';
import { morePhrases } from './more-phrases.js';

/** Every word that a player sees or hears. A `{name}` is filled in where the phrase is used. */
export const english = { ...corePhrases, ...morePhrases };

/** A table with every phrase in it. */
export type FullText = typeof english;

/** Phrases that the game no longer says. A host's table may have them, and they are passed over. */
export const UNUSED_PHRASES = [
  'confirmLeave',
  'confirmRestart',
  'countsAsLoss',
  'endsStreak',
  'certainWin',
] as const;

/** The table of text for one language. What it leaves out stays English. */
export type SolitaireText = typeof corePhrases &
  Partial<typeof morePhrases & Record<(typeof UNUSED_PHRASES)[number], unknown>>;
