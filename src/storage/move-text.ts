// Moves as they are stored, in a few characters each. docs/internals/storage.md describes the text.

import { demand, isObject, isWhole } from '../engine/checks.js';
import type { PileId } from '../engine/piles.js';
import type { Move } from '../engine/ruleset.js';

const numbered = (kind: 'cell' | 'foundation' | 'tableau', count: number): PileId[] =>
  Array.from({ length: count }, (_, index) => `${kind}-${index}` as const);

// Each pile is written as the letter in its position. Saves depend on both lists as they are.
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const PILES: PileId[] = [
  ...numbered('tableau', 34),
  ...numbered('cell', 8),
  ...numbered('foundation', 8),
  'stock',
  'waste',
];

const MOVE = /(\+?)([1-9]\d{0,2})?([a-zA-Z])([a-zA-Z])(?:&([a-zA-Z]))?/;
/** Stands for the last move being dropped, as when another is made after an undo. */
const DROP = '-';
const STEPS = new RegExp(`${MOVE.source}|${DROP}`, 'g');
/** Past this, dropped moves are forgotten. An older copy is then kept as a line of its own. */
const MAX_DROPPED_CHARACTERS = 3000;

/** The text of each move that has not been dropped. */
function keptMoves(text: string): string[] {
  const kept: string[] = [];
  for (const step of text.match(STEPS) ?? []) {
    if (step === DROP) kept.pop();
    else kept.push(step);
  }
  return kept;
}

/** `joined` has the indexes of the moves that undo along with the one before. */
export function writeMoves(moves: readonly Move[], joined: readonly number[]): string {
  const isJoined = new Set(joined);
  const texts = moves.map((move, index) => {
    const piles = [move?.from, move?.to, move?.with ?? move?.to];
    const [from, to, other] = piles.map((pile) => LETTERS[PILES.indexOf(pile)]);
    const isSound = isObject(move) && from && to && other && isWhole(move.count, 1);
    demand(isSound, `Move ${index + 1} is damaged.`);
    const lead = `${isJoined.has(index) ? '+' : ''}${move.count > 1 ? move.count : ''}`;
    return `${lead}${from}${to}${move.with ? `&${other}` : ''}`;
  });
  return texts.join('');
}

export function readMoves(text: string): { moves: Move[]; joined: number[] } {
  const matches = keptMoves(text).map((move) => MOVE.exec(move)!);
  const pileAt = (letter: string): PileId => PILES[LETTERS.indexOf(letter)];
  return {
    moves: matches.map(([, , count = 1, from, to, other]) => ({
      from: pileAt(from),
      to: pileAt(to),
      count: Number(count),
      ...(other && { with: pileAt(other) }),
    })),
    joined: matches.flatMap(([, plus], index) => (plus ? index : [])),
  };
}

/** The text of `moves`, written as a continuation of an earlier text, which it then starts with. */
export function continueMoves(earlier: string, moves: string): string {
  const [before, after] = [keptMoves(earlier), keptMoves(moves)];
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const text = earlier + DROP.repeat(before.length - shared) + after.slice(shared).join('');
  return text.length - moves.length > MAX_DROPPED_CHARACTERS ? moves : text;
}

export function isMoveText(value: unknown): boolean {
  return typeof value === 'string' && !value.replace(STEPS, '');
}

export function countMoves(text: string): number {
  return text.includes(DROP) ? keptMoves(text).length : text.replace(/[+\d]|&./g, '').length / 2;
}

/** Whether `text` has every step of `start`, in order, however moves are grouped for undo. */
export function startsWithMoves(text: string, start: string): boolean {
  return text.replaceAll('+', '').startsWith(start.replaceAll('+', ''));
}
