// A line of moves as text, in both directions.

import { demand, messageOf, quote } from '../../engine/checks.js';
import { afterMove, applyMove } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { MAX_MOVES } from '../../engine/record.js';
import type { Move } from '../../engine/ruleset.js';
import { readMove, writeMove } from './one-move.js';
import { at, checkText, MAX_MOVES_LENGTH, plain, withoutRemarks } from './text.js';

/** What Freecell Solver prints around a solution. */
export const SOLVER_BANNER = /(?:-=){3,}-?/;
export const SOLVER_REPORT = new RegExp(
  `${SOLVER_BANNER.source}|this game is solve?able\\.|total number of states checked is \\d+\\.|this scan generated \\d+ states\\.`,
  'gi',
);
/** A number with its mark and a move after it, or else any word. */
const TOKEN = /(?<![^\s/])(\d+)([.):])[.):]*(?=\s*[^\s.):])|[^\s/.!?]+/g;
const MOVES_ON_A_LINE = 10;

/** Moves, and what their writer says of them. */
export interface Commentary {
  moves: Move[];
  /** By the number of moves that have been made, so that 0 is about the start. */
  comments: Map<number, string>;
}

/** A word that is meant as a move, and the comments after it. The first has only comments. */
interface Step {
  word: string;
  comments: string[];
}

/** One way to read what writers leave unsaid. */
interface Reading {
  /** The number of written moves after which safe cards start to go home by themselves. */
  autoPlaysFrom: number;
  /** A move to an empty column takes all the cards that it can. */
  takesMost: boolean;
}

/** The text as it stands comes first, so that whatever `formatMoves` writes is read back. */
const READINGS: Reading[] = [
  { autoPlaysFrom: Infinity, takesMost: false },
  { autoPlaysFrom: 1, takesMost: true },
  { autoPlaysFrom: 1, takesMost: false },
  { autoPlaysFrom: 0, takesMost: true },
  { autoPlaysFrom: 0, takesMost: false },
  { autoPlaysFrom: Infinity, takesMost: true },
];

function tokensIn(text: string): RegExpExecArray[] {
  const bare = plain(text)
    .toLowerCase()
    .replace(SOLVER_REPORT, ' ')
    .replace(/ *\+ */g, '+');
  return [...bare.matchAll(TOKEN)];
}

function stepsIn(text: string): Step[] {
  const steps: Step[] = [{ word: '', comments: [] }];
  /** The last move number, and the move that it stood before. */
  let last = { number: 0, step: 0 };
  // `58.` may be a move that ends a sentence, so it is a number only where it goes on counting.
  const counts = (number: number): boolean => {
    const byMoves = last.number + steps.length - last.step;
    if (last.step) return [last.number + 1, byMoves - 1, byMoves].includes(number);
    if (steps.length > 1) return [byMoves - 1, byMoves].includes(number);
    return text.includes(`${number + 1}.`);
  };
  const pieces = withoutRemarks(text).split(/\{([^{}]*)\}/);
  for (const [index, piece] of pieces.entries()) {
    if (index % 2) {
      steps.at(-1)!.comments.push(piece.replace(/\s+/g, ' ').trim());
      continue;
    }
    for (const [word, number, mark] of tokensIn(piece)) {
      const cause = `After move ${steps.length - 1}: a comment’s brace has no partner.`;
      demand(!/[{}]/.test(word), cause);
      const isNumber = number && (mark !== '.' || number.length !== 2 || counts(+number));
      if (isNumber) last = { number: +number, step: steps.length };
      else steps.push({ word: number ?? word, comments: [] });
    }
  }
  demand(
    steps.length <= MAX_MOVES + 1,
    `A game has at most ${MAX_MOVES} moves, not ${steps.length - 1}.`,
  );
  return steps;
}

/** Reads as far as it can. */
function follow(
  start: Position,
  steps: Step[],
  { autoPlaysFrom, takesMost }: Reading,
): Commentary | { reached: number; error: Error } {
  const line: Commentary = { moves: [], comments: new Map() };
  let position = start;
  const make = (move: Move | undefined): boolean => {
    if (move) position = afterMove(position, move);
    return !!move && !!line.moves.push(move);
  };
  for (const [number, { word, comments }] of steps.entries()) {
    try {
      if (number) make(readMove(position, word, takesMost));
    } catch (cause) {
      return {
        reached: number,
        error: new Error(`Move ${number}, ${quote(word)}: ${messageOf(cause)}`),
      };
    }
    const comment = comments.filter(Boolean).join(' ');
    if (comment) line.comments.set(line.moves.length, comment);
    while (number >= autoPlaysFrom && make(position.ruleset.safeMove(position)));
  }
  return line;
}

/** If no reading works, the error is that of the one that gets furthest. */
export function readCommentary(start: Position, text: unknown): Commentary {
  checkText('The moves', text, MAX_MOVES_LENGTH);
  const steps = stepsIn(text);
  let furthest: { reached: number; error: Error } | undefined;
  for (const reading of READINGS) {
    const outcome = follow(start, steps, reading);
    if ('moves' in outcome) return outcome;
    if (outcome.reached > (furthest?.reached ?? 0)) furthest = outcome;
  }
  throw furthest!.error;
}

export function writeMoves(start: Position, moves: readonly Move[]): string {
  let position = start;
  const words = moves.map((move, index) => {
    const before = position;
    position = at(`Move ${index + 1}`, () => applyMove(before, move));
    return (index % MOVES_ON_A_LINE ? ' ' : '\n') + writeMove(before, move);
  });
  return words.join('').trim();
}
