import type { Documents } from './documents.js';
import { writeHistory } from './history.js';
import { PREFERENCES_FORMAT, readPreferences } from './preferences.js';
import { HISTORY_VERSION } from './result-book.js';
import type { SiteData } from './site-data.js';

export const BACKUP_VERSION = 2;
/** More than a browser's storage can hold. */
export const MAX_BACKUP_LENGTH = 10_000_000;

/** All that a visitor has stored. What is inside the fields is private to the element. */
export interface PlayerData {
  version: number;
  saves: unknown[];
  places?: Record<string, unknown>;
  statistics: Record<string, unknown>;
  preferences: unknown;
}

export function exportBackup(documents: Documents, site: SiteData): PlayerData {
  const { games, places, histories } = site.contents();
  const statistics = [...histories].map(([variant, history]) => [
    variant,
    { version: HISTORY_VERSION, ...writeHistory(history) },
  ]);
  const data: PlayerData = {
    version: BACKUP_VERSION,
    saves: games,
    places: Object.fromEntries(places),
    statistics: Object.fromEntries(statistics),
    preferences: { version: PREFERENCES_FORMAT.version, ...readPreferences(documents) },
  };
  return JSON.parse(JSON.stringify(data));
}
