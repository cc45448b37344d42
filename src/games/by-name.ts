// The engine's functions for callers who know a game only by its name.

import { demand, isObject, quote } from '../engine/checks.js';
import { readDay } from '../engine/days.js';
import { dealSeed } from '../engine/deal.js';
import { readLayout, type Layout } from '../engine/layout.js';
import type { Position } from '../engine/position.js';
import { positionsOf, scoresOf, type GameRecord } from '../engine/record.js';
import './all.js';
import { requireRuleset } from './catalog.js';
import { listedDailySeed } from './seed-lists.js';

/** The starting position for a seed: the same on every machine and in every release. */
export function deal(variant: string, seed: string | number): Position {
  return dealSeed(requireRuleset(variant), seed);
}

/** The position that a layout describes. A bad layout throws an error that names the cause. */
export function fromLayout(layout: Layout): Position {
  demand(isObject(layout), `A layout must be an object, not ${quote(layout)}.`);
  return readLayout(requireRuleset(layout.variant), layout);
}

/** The position that a record ends in. A bad record throws an error that names the cause. */
export function replay(record: GameRecord): Position {
  return positionsOf(record, requireRuleset)[record.moves.length];
}

/** The score that a record's moves have earned. A bad record throws, as for `replay`. */
export function scoreOf(record: GameRecord): number {
  return scoresOf(positionsOf(record, requireRuleset))[record.moves.length];
}

/** The seed that the element deals on a date. Throws for a bad date, or a game with no list. */
export function dailySeed(variant: string, day: string): string {
  const ruleset = requireRuleset(variant);
  const seed = listedDailySeed(ruleset, readDay(day));
  demand(seed, `${quote(ruleset.id)} has no list of daily deals; only the built-in games do.`);
  return seed;
}
