// A result is one short entry for each game. docs/formats.md describes the text and the merge.

import { demand } from '../engine/checks.js';
import { isCount, isDayNumber } from './fields.js';

/** `lost` is a game that was given up, and `shown` is one that was won with "Show me". */
const OUTCOMES = { B: 'begun', L: 'lost', S: 'shown', W: 'won' } as const;
export type Outcome = (typeof OUTCOMES)[keyof typeof OUTCOMES];

export interface Result {
  id: string;
  outcome: Outcome;
  /** Seconds since 1970, but always after every result that the device knew at the time. */
  at: number;
  /** The game's revision when it was last given up, or 0. Lines beyond that are still in play. */
  givenUp: number;
  /** The day whose daily deal it is, counted from 1970. */
  day?: number;
  /** It was dealt or won too late for a daily streak. */
  late?: boolean;
}

const RESULT = /^([\w-]{1,60}):([BLSW])([\da-z]+)(?:\.([\da-z]+))?(?:([@~])(-?[\da-z]+))?$/;

/** Each number outranks all that follow it. */
function rankOf({ outcome, givenUp, late, at, day = -Infinity }: Result): number[] {
  const is = (wanted: Outcome): number => Number(outcome === wanted);
  return [is('won'), is('shown'), givenUp, is('begun'), Number(!late), -at, day];
}

/** Whether this is news to a device that has `known` for the same game. */
export function outranks(result: Result, known: Result | undefined): boolean {
  if (!known) return true;
  const [ours, theirs] = [rankOf(result), rankOf(known)];
  const first = ours.findIndex((number, index) => number !== theirs[index]);
  return ours[first] > theirs[first];
}

/** One result for each game, the oldest first. Their order and any repeats make no difference. */
export function unite(results: readonly Result[]): Map<string, Result> {
  const byId = new Map<string, Result>();
  for (const result of results) {
    if (outranks(result, byId.get(result.id))) byId.set(result.id, result);
  }
  const inOrder = [...byId.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  return new Map(inOrder.map((result) => [result.id, result]));
}

/** Takes results with the oldest first, since each time is written as the wait since the last. */
export function writeResults(results: readonly Result[]): string {
  const texts = results.map(({ id, outcome, at, givenUp, day, late }, index) =>
    [
      `${id}:${outcome[0].toUpperCase()}`,
      (at - (results[index - 1]?.at ?? 0)).toString(36),
      givenUp ? `.${givenUp.toString(36)}` : '',
      day === undefined ? '' : `${late ? '~' : '@'}${day.toString(36)}`,
    ].join(''),
  );
  return texts.join(' ');
}

export function readResults(text: unknown): Result[] {
  demand(typeof text === 'string', 'results is damaged.');
  let at = 0;
  return (text ? text.split(' ') : []).map((entry) => {
    const [, id, letter, wait, revision = '0', sign, date] = RESULT.exec(entry) ?? [];
    at += parseInt(wait, 36);
    const givenUp = parseInt(revision, 36);
    const day = sign ? parseInt(date, 36) : undefined;
    demand(id && isCount(at) && isCount(givenUp) && isDayNumber(day ?? 0), 'results is damaged.');
    const outcome = OUTCOMES[letter as keyof typeof OUTCOMES];
    return { id, outcome, at, givenUp, day, late: sign === '~' };
  });
}
