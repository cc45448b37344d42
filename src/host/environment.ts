import type { Environment } from '../session/environment.js';
import { BufferedStore } from '../storage/key-value.js';
import type { PagePlace } from '../storage/bookmarks.js';

/** Without the letters that are mistaken for digits, since players read seeds to each other. */
const SEED_SIGNS = '23456789abcdefghijkmnpqrstuvwxyz';
const SEED_LENGTH = 9;

/** Shared, so that what storage would not take outlives the element that wrote it. */
const siteStore = new BufferedStore({
  keys: () => Object.keys(localStorage),
  get: (key) => localStorage.getItem(key),
  set: (key, text) => localStorage.setItem(key, text),
  remove: (key) => localStorage.removeItem(key),
});

function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SEED_LENGTH));
  return Array.from(bytes, (byte) => SEED_SIGNS[byte % SEED_SIGNS.length]).join('');
}

export function browserEnvironment(
  mayStore: () => boolean,
  otherPlaces: () => PagePlace[],
): Environment {
  const ownStore = new BufferedStore();
  return {
    now: () => performance.now(),
    time: () => new Date().getTime(),
    after(delayMs, run) {
      const timer = setTimeout(run, delayMs);
      return () => clearTimeout(timer);
    },
    randomSeed,
    otherPlaces,
    store: () => (mayStore() ? siteStore : ownStore),
  };
}
