// The keys that earlier releases stored things under.

export const SAVE_KEY = /^(?:save|unfinished:[^:]*):([^:]*):(.*)$/s;
export const STATISTICS_KEY = /^(statistics|results):([a-z\d-]+)$/;

export function isEarlierKey(key: string): boolean {
  return SAVE_KEY.test(key) || STATISTICS_KEY.test(key);
}

/** The key of the current game of a place. */
export function earlierSaveKey(variant: string, place: string): string {
  return `save:${variant}:${place}`;
}
