// A result is one short entry for each game. docs/internals/storage.md describes the text and the merge.

import { demand } from '../engine/checks.js';
import { isCount, isDayNumber } from './fields.js';
import { compareRanks } from './ranks.js';

/** `lost` is a game that was given up, and `shown` is one that was won with "Show me". */
const OUTCOMES = { B: 'begun', L: 'lost', S: 'shown', W: 'won' } as const;
export type Outcome = (typeof OUTCOMES)[keyof typeof OUTCOMES];

export interface Result {
  id: string;
  outcome: Outcome;
  /** Seconds since 1970, but always after every result that the device knew at the time. For a
   * game that was given up and brought back, it is still the time of giving up. */
  at: number;
  /** The game's revision when it was given up, or 0 if it never was. */
  givenUp: number;
  /** The day whose daily deal it is, counted from 1970. */
  day?: number;
  /** It was dealt or won too late for a daily streak. */
  late?: boolean;
  /** The time and the score of a win that may set a best. */
  seconds?: number;
  score?: number;
  /** The money that the game has made or lost, in a game that is played for it. */
  winnings?: number;
  /** How often that amount has changed, so that the latest holds even if it is less. */
  changes?: number;
}

const RESULT =
  /^([\w-]{1,60}):([BLSW])([\da-z]+)(?:\.([\da-z]+))?(?:([@~])(-?[\da-z]+))?(?:\+([\da-z]{1,9})=(-?[\da-z]{1,9}))?(?:\$(-?[\da-z]{1,9})\.([\da-z]{1,9}))?$/;

function rankOf({
  outcome,
  givenUp,
  late,
  at,
  day = -Infinity,
  seconds = Infinity,
  score = 0,
}: Result): number[] {
  const is = (wanted: Outcome): number => Number(outcome === wanted);
  return [is('won'), is('shown'), Number(givenUp > 0), Number(!late), day, -at, -seconds, score];
}

function laterMoney(a: Result, b: Result): Pick<Result, 'winnings' | 'changes'> {
  const rank = ({ outcome, changes = 0, winnings = -Infinity }: Result): number[] => [
    Number(outcome === 'won'),
    changes,
    winnings,
  ];
  const { winnings, changes } = compareRanks(rank(a), rank(b)) > 0 ? a : b;
  return winnings === undefined ? {} : { winnings, changes };
}

/** Two results of one game as one. It is the same in either order. */
export function mergeResults(a: Result, b: Result): Result {
  const higher = { ...(compareRanks(rankOf(a), rankOf(b)) > 0 ? a : b), ...laterMoney(a, b) };
  if (!a.givenUp || !b.givenUp) return higher;
  const [givenUp, at] = [Math.max(a.givenUp, b.givenUp), Math.max(a.at, b.at)];
  // A game is back in play only if that is known of the last time that it was given up.
  const isBack = [a, b].some(
    (one) => one.outcome === 'begun' && one.givenUp === givenUp && one.at === at,
  );
  return { ...higher, outcome: isBack ? 'begun' : 'lost', givenUp, at };
}

/** Whether a line of play was given up with its game. One played further, or later, was not. */
export function endsLine(
  { givenUp, at }: Result,
  line: { revision: number; playedAt: number },
): boolean {
  return line.revision <= givenUp && Math.floor(line.playedAt / 1000) <= at;
}

/** One result for each game, the oldest first. Their order and any repeats make no difference. */
export function unite(results: readonly Result[]): Map<string, Result> {
  const byId = new Map<string, Result>();
  for (const result of results) {
    const known = byId.get(result.id);
    byId.set(result.id, known ? mergeResults(known, result) : result);
  }
  const inOrder = [...byId.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  return new Map(inOrder.map((result) => [result.id, result]));
}

/** Takes results with the oldest first, since each time is written as the wait since the last. */
export function writeResults(results: readonly Result[]): string {
  const texts = results.map(
    ({ id, outcome, at, givenUp, day, late, seconds, score, winnings, changes = 0 }, index) =>
      [
        `${id}:${outcome[0].toUpperCase()}`,
        (at - (results[index - 1]?.at ?? 0)).toString(36),
        givenUp ? `.${givenUp.toString(36)}` : '',
        day === undefined ? '' : `${late ? '~' : '@'}${day.toString(36)}`,
        seconds === undefined ? '' : `+${seconds.toString(36)}=${score!.toString(36)}`,
        winnings === undefined ? '' : `$${winnings.toString(36)}.${changes.toString(36)}`,
      ].join(''),
  );
  return texts.join(' ');
}

export function readResults(text: unknown): Result[] {
  demand(typeof text === 'string', 'results is damaged.');
  let at = 0;
  return (text ? text.split(' ') : []).map((entry) => {
    const [, id, letter, wait, revision = '0', sign, date, time, points, amount, changes] =
      RESULT.exec(entry) ?? [];
    at += parseInt(wait, 36);
    const givenUp = parseInt(revision, 36);
    const day = sign ? parseInt(date, 36) : undefined;
    demand(id && isCount(at) && isCount(givenUp) && isDayNumber(day ?? 0), 'results is damaged.');
    const outcome = OUTCOMES[letter as keyof typeof OUTCOMES];
    const figures = time && { seconds: parseInt(time, 36), score: parseInt(points, 36) };
    const money = amount && { winnings: parseInt(amount, 36), changes: parseInt(changes, 36) };
    return { id, outcome, at, givenUp, day, late: sign === '~', ...figures, ...money };
  });
}
