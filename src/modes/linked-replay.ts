import { demand } from '../engine/checks.js';
import { positionsOf } from '../engine/record.js';
import type { Ruleset } from '../engine/ruleset.js';
import { CLOSING_MARKS, REPLAY_PARAMETER } from '../games/read-code.js';
import { blankRecord } from '../session/play/game.js';
import { isMoveText, readMoves } from '../storage/move-text.js';
import type { Request } from './request.js';

/** The replay that a visitor's link asks for, if it has moves. They are written as a save has them. */
export function linkedReplay(ruleset: Ruleset, seed: string, query: string): Request | undefined {
  const text = new URLSearchParams(query).get(REPLAY_PARAMETER)?.replace(CLOSING_MARKS, '');
  if (!text) return undefined;
  try {
    demand(isMoveText(text), 'They are not moves.');
    const { moves } = readMoves(text);
    const [start] = positionsOf({ ...blankRecord(ruleset.id, seed), moves }, () => ruleset);
    const script = { start, seed, moves, comments: new Map() };
    return { mode: 'replay', script, faults: [] };
  } catch {
    const message = 'The moves in this link are damaged, so they cannot be replayed.';
    return { mode: 'replay', mistake: { code: 'bad-link', message }, faults: [] };
  }
}

/** Takes the moves out of the address, so that a reload brings back the visitor's own game. */
export function forgetLinkedReplay(): void {
  const address = new URL(location.href);
  address.search = address.search
    .replace(new RegExp(`${REPLAY_PARAMETER}=[^&]*&?`), '')
    .replace(/&$/, '');
  history.replaceState(history.state, '', address);
}
