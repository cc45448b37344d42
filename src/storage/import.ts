// Reads what comes from elsewhere: a backup, or what an earlier release left in this browser.

import {
  demand,
  isObject,
  isWhole,
  messageOf,
  quote,
  readJson,
  InputError,
  type InputFault,
} from '../engine/checks.js';
import { positionsOf } from '../engine/record.js';
import { findGame, requireRuleset } from '../games/catalog.js';
import { BACKUP_VERSION, MAX_BACKUP_LENGTH } from './backup.js';
import type { Contents } from './contents.js';
import { openAs, type Documents, type Fields } from './documents.js';
import { convertEarlier, findEarlier } from './earlier/convert.js';
import { saveFormatAt, type EarlierSave } from './earlier/save-format.js';
import { SECOND_FORMAT } from './earlier/statistics-format.js';
import { checkEarlier, mergeEarlier } from './earlier/totals.js';
import { isVariantId, itemsOf } from './fields.js';
import { checkHighlights, type History } from './history.js';
import { countMoves } from './move-text.js';
import { checkBookmarks } from './bookmarks.js';
import { mergePreferences, PREFERENCES_FORMAT } from './preferences.js';
import { HISTORY_VERSION } from './result-book.js';
import { readResults } from './results.js';
import { checkSavedGame, recordOfSaved, type SavedGame } from './saved-game.js';
import { importer, type SiteData } from './site-data.js';

// Each limit is more than a browser's storage can hold, so whatever was exported can be imported.
const MAX_SAVES = 50_000;
const MAX_SAVED_MOVES = 3_000_000;
const MAX_PLACES = 50_000;
const MAX_VARIANTS = 200;

function refuseUnless(condition: unknown, fault: InputFault, cause: string): asserts condition {
  if (!condition) throw new InputError(fault, cause);
}

/** Runs a check, and says in its error which part of the data failed it. */
function inPart<Value>(part: string, check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw new InputError('backupDamaged', `${part} cannot be imported. ${messageOf(error)}`);
  }
}

function readSaves<Value>(saves: unknown, read: (data: unknown) => Value): Value[] {
  return inPart('The saves', () => itemsOf('saves', saves, MAX_SAVES)).map((data, index) =>
    inPart(`Save ${index + 1}`, () => read(data)),
  );
}

function entriesOf(name: string, value: unknown, most: number): [string, unknown][] {
  refuseUnless(
    isObject(value) && Object.keys(value).length <= most,
    'backupDamaged',
    `${name} must be an object with at most ${most} entries.`,
  );
  return Object.entries(value);
}

function readStatistics<Value>(
  statistics: unknown,
  read: (data: unknown) => Value,
): [variant: string, Value][] {
  return entriesOf('statistics', statistics, MAX_VARIANTS).map(([variant, data]) =>
    inPart(`The statistics of ${quote(variant)}`, () => {
      demand(isVariantId(variant), `${quote(variant)} is no game's id.`);
      return [variant, read(data)];
    }),
  );
}

function readVersionOne({ saves, statistics }: Fields): Contents {
  const readSave = (data: unknown): EarlierSave => {
    demand(isObject(data) && typeof data.slot === 'string', 'Its slot is damaged.');
    return openAs(saveFormatAt(data.variant, data.slot), data);
  };
  return convertEarlier(
    readSaves(saves, readSave),
    readStatistics(statistics, (data) => openAs(SECOND_FORMAT, data)),
  );
}

function readHistory(fields: Fields): History {
  return {
    ...checkHighlights(fields),
    results: readResults(fields.results),
    earlier: checkEarlier(fields.earlier),
  };
}

function readVersionTwo({ saves, places, statistics }: Fields): Contents {
  const format = { version: HISTORY_VERSION, open: readHistory };
  return {
    games: readSaves(saves, checkSavedGame),
    places: new Map(
      entriesOf('places', places, MAX_PLACES).map(([name, list]) => [
        name,
        inPart(`The place ${quote(name)}`, () => checkBookmarks(list)),
      ]),
    ),
    histories: new Map(readStatistics(statistics, (data) => openAs(format, data))),
  };
}

/** Plays through each game that is new here, so that one which cannot be opened is refused now. */
function checkMoves(games: SavedGame[], site: SiteData): void {
  const total = games.reduce((sum, { moves }) => sum + countMoves(moves), 0);
  const cause = `The saves have over ${MAX_SAVED_MOVES} moves in all.`;
  refuseUnless(total <= MAX_SAVED_MOVES, 'backupTooLarge', cause);
  for (const [index, game] of games.entries()) {
    const isKnown = site.shelf.linesOf(game).some(({ moves }) => moves === game.moves);
    // A game that another page of the site defines is checked when that page opens it.
    if (isKnown || !findGame(game.variant)) continue;
    const ruleset = requireRuleset(game.variant);
    inPart(`Save ${index + 1}`, () => positionsOf(recordOfSaved(game), () => ruleset));
  }
}

function parse(input: unknown): unknown {
  try {
    return readJson(input, MAX_BACKUP_LENGTH);
  } catch (error) {
    const isTooLong = (input as string).length > MAX_BACKUP_LENGTH;
    throw new InputError(isTooLong ? 'backupTooLarge' : 'notABackup', messageOf(error));
  }
}

/** A union by game, so it gives the same in any order, and the same again when repeated. */
function merge(site: SiteData, { games, places, histories }: Contents): void {
  const { book, shelf, bookmarks } = site;
  for (const [variant, history] of histories) {
    book.keepEarlier(variant, mergeEarlier(book.read(variant).earlier, history.earlier));
    book.merge(variant, history);
  }
  for (const game of games) shelf.merge(game);
  for (const [name, list] of places) bookmarks.merge(name, list);
  site.tidy();
}

/** Takes in whatever an earlier release has stored. Its keys go only once the copy is safe. */
function migrate(documents: Documents, site: SiteData): void {
  const { contents, keys } = findEarlier(documents);
  if (!keys.length) return;
  merge(site, contents);
  for (const key of keys) documents.remove(key);
}

/** Merges exported data, or its JSON text, into storage. Bad data throws before any change. */
function importBackup(documents: Documents, site: SiteData, input: unknown): void {
  const data = parse(input);
  refuseUnless(
    isObject(data) && isWhole(data.version, 1) && 'saves' in data,
    'notABackup',
    `This is not a backup: importData() takes what exportData() gave, not ${quote(data)}.`,
  );
  const { version, preferences } = data;
  const needsNewer = `Data of version ${version} needs a newer solitaire-game.`;
  refuseUnless(version <= BACKUP_VERSION, 'backupTooNew', needsNewer);
  const contents = version === 1 ? readVersionOne(data) : readVersionTwo(data);
  const choices = inPart('The preferences', () => openAs(PREFERENCES_FORMAT, preferences));
  checkMoves(contents.games, site);

  migrate(documents, site);
  merge(site, contents);
  if (Object.keys(choices).length) mergePreferences(documents, choices);
}

importer.loaded = { importBackup, migrate };
