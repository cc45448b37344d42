import type { BufferedStore } from '../storage/key-value.js';
import type { PagePlace } from '../storage/bookmarks.js';

/** What a session needs from the world outside it. Tests pass in their own. */
export interface Environment {
  /** Milliseconds on a steady clock. */
  now(): number;
  /** Milliseconds since 1970. */
  time(): number;
  /** Runs something later, and returns the function that calls it off. */
  after(delayMs: number, run: () => void): () => void;
  randomSeed(): string;
  store(): BufferedStore;
  /** Where the page's other games are. */
  otherPlaces(): PagePlace[];
}
