import { demand, isObject, isWhole, messageOf, quote, readJson } from '../engine/checks.js';
import { positionsOf } from '../engine/record.js';
import { findRuleset, requireRuleset } from '../games/catalog.js';
import { openAs, type Documents, type Format } from './documents.js';
import { mergePreferences, PREFERENCES_FORMAT, readPreferences } from './preferences.js';
import type { ResultBook } from './result-book.js';
import { RESULTS_FORMAT } from './results-format.js';
import { BOUNDS, hasOutcome, mergeResults, type Results } from './results.js';
import { SAVE_FORMAT, type Save } from './save-format.js';
import { allSaves, Saves } from './saves.js';

const VERSION = 1;
const MAX_SAVES = 100;
const MAX_SAVED_MOVES = 100_000;
const MAX_VARIANTS = 200;
const MAX_SLOT_LENGTH = 4000;
export const MAX_BACKUP_LENGTH = 10_000_000;

/** All that a visitor has stored. What is inside the fields is private to the element. */
export interface PlayerData {
  version: number;
  saves: unknown[];
  statistics: Record<string, unknown>;
  preferences: unknown;
}

type PlacedSave = Save & { variant: string; slot: string };

function versioned<Value extends object>({ version }: Format<Value>, value: Value): object {
  return { version, ...value };
}

export function exportBackup(documents: Documents, book: ResultBook): PlayerData {
  const data: PlayerData = {
    version: VERSION,
    saves: allSaves(documents).map((save) => versioned(SAVE_FORMAT, save)),
    statistics: Object.fromEntries(
      book.variants().map((variant) => [variant, versioned(RESULTS_FORMAT, book.read(variant))]),
    ),
    preferences: versioned(PREFERENCES_FORMAT, readPreferences(documents)),
  };
  return JSON.parse(JSON.stringify(data));
}

/** Runs a check, and says in its error which part of the data failed it. */
function inPart<Value>(part: string, check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw new Error(`${part} cannot be imported. ${messageOf(error)}`);
  }
}

function checkVariantId(id: unknown): asserts id is string {
  demand(typeof id === 'string' && /^[a-z\d-]{1,60}$/.test(id), `${quote(id)} is no game's id.`);
}

function checkSaves(list: unknown[]): PlacedSave[] {
  let moveCount = 0;
  return list.map((data, index) =>
    inPart(`Save ${index + 1}`, () => {
      const save = openAs(SAVE_FORMAT, data);
      const { variant, slot } = data as Record<string, unknown>;
      checkVariantId(variant);
      demand(typeof slot === 'string' && slot.length <= MAX_SLOT_LENGTH, 'Its slot is damaged.');
      demand(save.record.variant === variant, 'It belongs to another variant.');
      moveCount += save.record.moves.length + (save.record.undone?.length ?? 0);
      demand(moveCount <= MAX_SAVED_MOVES, `The saves have over ${MAX_SAVED_MOVES} moves in all.`);
      // A game that another page of the site defines is checked when that page opens it.
      if (findRuleset(variant)) positionsOf(save.record, requireRuleset);
      return { ...save, variant, slot };
    }),
  );
}

function checkResults(book: ResultBook, variant: string, data: unknown): Results {
  checkVariantId(variant);
  const results = openAs(RESULTS_FORMAT, data);
  const { counts } = mergeResults(book.read(variant), results);
  demand(counts.length <= BOUNDS.counts, `They come from over ${BOUNDS.counts} devices.`);
  return results;
}

/** Merges exported data, or its JSON text, into storage. Bad data throws before any change. */
export function importBackup(documents: Documents, book: ResultBook, input: unknown): void {
  const data = readJson(input, MAX_BACKUP_LENGTH);
  demand(
    isObject(data) && isWhole(data.version, 1) && !('moves' in data),
    `This is not a backup: importData() takes what exportData() gave, not ${quote(data)}.`,
  );
  demand(data.version <= VERSION, `Data of version ${data.version} needs a newer solitaire-game.`);
  const { saves, statistics, preferences } = data;
  demand(
    Array.isArray(saves) && saves.length <= MAX_SAVES,
    `saves must be a list of at most ${MAX_SAVES} games.`,
  );
  demand(
    isObject(statistics) && Object.keys(statistics).length <= MAX_VARIANTS,
    `statistics must be an object with at most ${MAX_VARIANTS} games.`,
  );
  const games = checkSaves([...saves]).sort((a, b) => a.playedAt - b.playedAt);
  const results = Object.entries(statistics).map(([variant, fields]) => {
    const check = (): Results => checkResults(book, variant, fields);
    return [variant, inPart(`The statistics of ${quote(variant)}`, check)] as const;
  });
  const choices = inPart('The preferences', () => openAs(PREFERENCES_FORMAT, preferences));

  for (const [variant, theirs] of results) book.merge(variant, theirs);
  for (const { variant, slot, ...save } of games) {
    const isOver = hasOutcome(book.read(variant), save.id, 'lost', 'won', 'shown');
    if (save.record.won || !isOver) new Saves(documents, variant, slot).merge(save);
  }
  if (Object.keys(choices).length) mergePreferences(documents, choices);
}
