// Moves as they are stored, in two or three characters each. docs/formats.md describes the text.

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

const MOVE = /(\+?)([1-9]\d{0,2})?([a-zA-Z])([a-zA-Z])/g;

/** `joined` has the indexes of the moves that undo along with the one before. */
export function writeMoves(moves: readonly Move[], joined: readonly number[]): string {
  const isJoined = new Set(joined);
  const texts = moves.map((move, index) => {
    const [from, to] = [move?.from, move?.to].map((pile) => LETTERS[PILES.indexOf(pile)]);
    demand(isObject(move) && from && to && isWhole(move.count, 1), `Move ${index + 1} is damaged.`);
    return `${isJoined.has(index) ? '+' : ''}${move.count > 1 ? move.count : ''}${from}${to}`;
  });
  return texts.join('');
}

export function readMoves(text: string): { moves: Move[]; joined: number[] } {
  const matches = [...text.matchAll(MOVE)];
  const pileAt = (letter: string): PileId => PILES[LETTERS.indexOf(letter)];
  return {
    moves: matches.map(([, , count = 1, from, to]) => ({
      from: pileAt(from),
      to: pileAt(to),
      count: Number(count),
    })),
    joined: matches.flatMap(([, plus], index) => (plus ? index : [])),
  };
}

export function isMoveText(value: unknown): boolean {
  return typeof value === 'string' && !value.replace(MOVE, '');
}

export function countMoves(text: string): number {
  return text.replace(/[+\d]/g, '').length / 2;
}

/** Whether `text` has every move of `start`, in order, however they are grouped for undo. */
export function startsWithMoves(text: string, start: string): boolean {
  return text.replaceAll('+', '').startsWith(start.replaceAll('+', ''));
}
