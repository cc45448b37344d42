// Reads the attributes that ask for a position or a mode.

import { demand, messageOf, quote } from '../engine/checks.js';
import type { Day } from '../engine/days.js';
import { dealSeed } from '../engine/deal.js';
import { afterMove } from '../engine/moves.js';
import { isWon, type Position } from '../engine/position.js';
import { MAX_MOVES } from '../engine/record.js';
import type { Move, Ruleset } from '../engine/ruleset.js';
import { readCommentary, type Commentary } from '../games/notation/moves.js';
import { readPosition } from '../games/notation/read-position.js';
import { at } from '../games/notation/text.js';
import { listedDailySeed } from '../games/seed-lists.js';
import type { ErrorCode, Fault } from '../session/events.js';
import type { Mode, Setup, WrittenOptions } from '../session/setup.js';

const MODES: Mode[] = ['play', 'diagram', 'replay', 'puzzle'];

/** A start and moves from it, with all that a writer has said about them. */
export interface Script extends Commentary {
  start: Position;
  /** Null unless the start is a deal. */
  seed: string | null;
  /** For a puzzle. */
  moveLimit?: number;
  /** For a diagram. */
  mark?: Move;
}

export interface Request {
  mode: Mode;
  /** Undefined for ordinary play, or if the text has a mistake. */
  script?: Script;
  /** What keeps the text from being shown. */
  mistake?: Fault;
  /** The attributes that are passed over. */
  faults: Fault[];
}

function isGiven(value: unknown): boolean {
  return /\S/.test(`${value ?? ''}`);
}

function readMode(value: unknown): Mode {
  const wanted = `${value ?? ''}`.trim().toLowerCase() || 'play';
  const mode = MODES.find((each) => each === wanted);
  demand(mode, `Unknown mode ${quote(value)}. The known ones are ${MODES.join(', ')}.`);
  return mode;
}

function readMoveLimit(value: unknown): number | undefined {
  if (!isGiven(value)) return undefined;
  const limit = /^\s*\d+\s*$/.test(`${value}`) ? Number(value) : 0;
  const cause = `move-limit must be a whole number from 1 to ${MAX_MOVES}, not ${quote(value)}.`;
  demand(limit >= 1 && limit <= MAX_MOVES, cause);
  return limit;
}

function readStart(
  ruleset: Ruleset,
  { written, seed, daily, day }: Setup,
  mode: Mode,
  today: Day,
): Pick<Script, 'start' | 'seed'> {
  const { position } = written!;
  if (isGiven(position)) {
    return { start: readPosition(ruleset, position, mode === 'diagram'), seed: null };
  }
  const named = seed || (daily && listedDailySeed(ruleset, day ?? today));
  demand(
    named,
    `${mode === 'play' ? 'moves' : `A ${mode}`} needs a position, a seed or a day to start from.`,
  );
  return { start: dealSeed(ruleset, named), seed: named };
}

/** A solution may leave the last safe cards for the game to send home. */
function completeSolution({ start, moves, moveLimit = MAX_MOVES }: Script): void {
  demand(!isWon(start), 'The puzzle’s position is already won.');
  if (!moves.length) return;
  let end = moves.reduce(afterMove, start);
  for (let next; !isWon(end) && (next = end.ruleset.safeMove(end));) {
    moves.push(next);
    end = afterMove(end, next);
  }
  demand(isWon(end), 'A puzzle’s moves are its solution, but these do not win.');
  const cause = `The solution takes ${moves.length} moves, but move-limit is ${moveLimit}.`;
  demand(moves.length <= moveLimit, cause);
}

function readMark({ start, moves }: Script, text: unknown): Move | undefined {
  const marked = at('mark', () => readCommentary(moves.reduce(afterMove, start), text).moves);
  demand(marked.length === 1, `mark takes one move, not ${quote(text)}.`);
  return marked[0];
}

/** `ruleset` is undefined where the host's name for the game is unknown. */
export function readRequest(ruleset: Ruleset | undefined, setup: Setup, today: Day): Request {
  const written: WrittenOptions = setup.written!;
  const faults: Fault[] = [];
  const optional = <Value>(read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (error) {
      return void faults.push({ code: 'bad-attribute', message: messageOf(error) });
    }
  };
  const mode = optional(() => readMode(written.mode)) ?? 'play';
  const isOrdinary = mode === 'play' && ![written.position, written.moves].some(isGiven);
  if (!ruleset || isOrdinary) return { mode: 'play', faults };

  const moveLimit = optional(() => readMoveLimit(written.moveLimit));
  let code: ErrorCode = 'bad-position';
  try {
    const origin = readStart(ruleset, setup, mode, today);
    code = 'bad-moves';
    const script: Script = {
      ...origin,
      ...readCommentary(origin.start, written.moves ?? ''),
      moveLimit,
    };
    if (mode === 'puzzle') completeSolution(script);
    if (mode === 'diagram' && isGiven(written.mark)) script.mark = readMark(script, written.mark);
    return { mode, script, faults };
  } catch (error) {
    return { mode, mistake: { code, message: messageOf(error) }, faults };
  }
}
