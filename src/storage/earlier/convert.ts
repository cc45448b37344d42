// Turns what earlier releases stored, in a browser or in a backup, into today's forms.

import { dayNumber } from '../../engine/days.js';
import type { Contents } from '../contents.js';
import type { Documents } from '../documents.js';
import { mergeHighlights, NO_HIGHLIGHTS, type Highlights, type History } from '../history.js';
import type { Bookmark } from '../bookmarks.js';
import type { Result } from '../results.js';
import { isUnfinished, type SavedGame } from '../saved-game.js';
import { SAVE_KEY, STATISTICS_KEY } from './keys.js';
import { saveFormatAt, type EarlierSave } from './save-format.js';
import { FIRST_FORMAT } from './first-statistics.js';
import { SECOND_FORMAT, type Counters } from './statistics-format.js';
import { withTotals } from './totals.js';

type NamedCounters = readonly [variant: string, counters: Counters];

function highlightsOf({ bestTimeMs, fewestMoves, shownSeeds }: Counters): Highlights {
  return { bestTimeMs, fewestMoves, shownSeeds: shownSeeds.map((seed, index) => [seed, index]) };
}

/** A daily deal that was left unfinished can still end a streak, so it needs a result. */
function dailyResult({ id, day, late, playedAt }: SavedGame): Result[] {
  const at = Math.floor(playedAt / 1000);
  return day && !late ? [{ id, outcome: 'begun', at, givenUp: 0, day: dayNumber(day) }] : [];
}

export function convertEarlier(saves: EarlierSave[], statistics: NamedCounters[]): Contents {
  const games = saves.map(({ game }) => game).sort((a, b) => a.playedAt - b.playedAt);

  const places = new Map<string, Bookmark[]>();
  for (const { game, slot, page } of [...saves].sort((a, b) => b.game.playedAt - a.game.playedAt)) {
    const bookmark = {
      variant: game.variant,
      seed: game.seed,
      id: game.id,
      page: page || undefined,
    };
    places.set(slot, [...(places.get(slot) ?? []), bookmark]);
  }

  const histories = new Map<string, History>();
  for (const [variant] of statistics) {
    const counters = statistics.flatMap(([other, own]) => (other === variant ? own : []));
    const unfinished = games.filter((game) => game.variant === variant && isUnfinished(game));
    histories.set(variant, {
      ...counters.map(highlightsOf).reduce(mergeHighlights, NO_HIGHLIGHTS),
      results: unfinished.flatMap(dailyResult).sort((a, b) => a.at - b.at),
      earlier: withTotals({ counters, gameIds: unfinished.map(({ id }) => id) }),
    });
  }
  return { games, places, histories };
}

/** What earlier releases left in this browser, and the keys that it is under. */
export function findEarlier(documents: Documents): { contents: Contents; keys: string[] } {
  const keys: string[] = [];
  const saves: EarlierSave[] = [];
  const statistics: NamedCounters[] = [];
  for (const key of documents.keys('')) {
    const [, owner, slot] = SAVE_KEY.exec(key) ?? [];
    const [, kind, variant] = STATISTICS_KEY.exec(key) ?? [];
    const save = owner && documents.read(key, saveFormatAt(owner, slot));
    const counters = kind && documents.read(key, kind === 'results' ? SECOND_FORMAT : FIRST_FORMAT);
    if (save) saves.push(save);
    if (counters) statistics.push([variant, counters]);
    if (save || counters) keys.push(key);
  }
  return { contents: convertEarlier(saves, statistics), keys };
}
