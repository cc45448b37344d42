import { isGone, type Pile, type PileId } from '../engine/piles.js';
import { isWon, pileOf, type Position } from '../engine/position.js';
import type { Move } from '../engine/ruleset.js';
import type { Run } from '../session/play/choices.js';
import type { Command } from '../session/commands.js';
import { changesTable, type SessionEvent } from '../session/events.js';
import type { Snapshot } from '../session/snapshot.js';
import type { OpenedColumn } from './table/opened-column.js';
import { spotTable } from './table/spot-table.js';
import type { Phrase } from './text/words.js';

export const NAMED_DIALOGS = ['rules', 'menu', 'waste', 'calendar'] as const;
export type DialogName = (typeof NAMED_DIALOGS)[number];

/** A question that stands between the player and something that cannot be undone. */
export interface Question {
  title: Phrase;
  /** What saying yes will cost. */
  cost: Phrase;
  answer: Phrase;
  command: Command;
  /** The dialog that it was asked from, which Cancel returns to. */
  from?: Dialog;
}

export type Dialog = DialogName | 'games' | 'win' | Question;

/** A passing message, and the piles that it is about. */
export interface Toast {
  text: string;
  about: readonly PileId[];
}

/** What the player has open, in hand or in focus: all the state that is not the session's. */
export interface ViewState {
  /** The cards picked up, if any. */
  readonly held?: Run;
  /** The piles that would take them. */
  readonly targets?: readonly PileId[];
  readonly dragging: boolean;
  readonly opened?: OpenedColumn;
  /** The card, or pile, that is the table's one tab stop. */
  readonly cursor: Run;
  /** The name of the toolbar's one tab stop. */
  readonly toolInFocus?: string;
  /** The table shows its focus ring only to those who are not pointing. */
  readonly pointing: boolean;
  /** The move just made, until another is made or taken back. */
  readonly lastMove?: Move;
  readonly toast?: Toast;
  /** The live region's text. */
  readonly spoken: string;
  /** The notices and tips that the player has closed. */
  readonly dismissed: readonly string[];
  readonly fullScreen: boolean;
  /** The reader has tapped the game or pressed a key in it, and so has become its player. */
  readonly touched: boolean;
  /** The player had never made a move in this variant when it was dealt. */
  readonly isNewcomer?: boolean;
  /** Asks again for a file that the table needs, and that has not come. */
  readonly retryLoad?: () => void;

  readonly dialog?: Dialog;
  /** The table is empty, as while a deal is being searched for. */
  readonly awaitsDeal?: boolean;
}

export const FIRST_STATE: ViewState = {
  dragging: false,
  cursor: { from: 'stock', count: 1 },
  pointing: false,
  spoken: '',
  dismissed: [],
  fullScreen: false,
  touched: false,
};

export const EMPTY_HAND = { held: undefined, targets: undefined, dragging: false };

/** How many of a pile's last cards can take focus. */
export function reachable({ role, pieces, hidden }: Pile): number {
  return Math.min(pieces.length - hidden, role.fan === 'down' ? Infinity : 1);
}

/** The nearest place to the run that is on a card the player can see. */
export function visibleRun(position: Position, { from, count }: Run): Run {
  const pile = pileOf(position, from);
  if (isGone(pile)) return { from: spotTable.loaded!.nearestFree(position, pile).id, count: 1 };
  return { from, count: Math.max(1, Math.min(count, reachable(pile))) };
}

/** Focus goes along with a card that is pointed at, since leaving it costs two more restyles. */
function cursorAfterMove({ cursor, pointing }: ViewState, move: Move, before: Position): Run {
  const follows =
    pointing && move.from === cursor.from && pileOf(before, move.from).role.tap !== 'draw';
  return follows ? { from: move.to, count: move.count } : cursor;
}

function afterEvent(
  state: ViewState,
  event: SessionEvent,
  { game, pausedBy, isNewcomer }: Snapshot,
): ViewState {
  const cleared = { ...state, ...EMPTY_HAND, toast: undefined };
  const withoutStuck = state.dismissed.filter((name) => name !== 'stuck');
  switch (event.type) {
    case 'deal':
    case 'close': {
      // An option in the menu can deal again, and a dialog that had no game to show is still wanted.
      const dialog = state.dialog === 'menu' || state.awaitsDeal ? state.dialog : undefined;
      const cursor = { from: game?.position.piles[0].id ?? 'stock', count: 1 };
      const fresh = { cursor, lastMove: undefined, dismissed: withoutStuck, awaitsDeal: !game };
      return { ...cleared, ...fresh, dialog, isNewcomer };
    }
    case 'move':
      if (event.cause === 'auto-play') return cleared;
      return {
        ...cleared,
        // Whoever plays this deal has seen that it is not the link's.
        dismissed: [...new Set(state.dismissed).add('link')],
        cursor: cursorAfterMove(state, event.move, event.before),
        lastMove: event.move,
      };
    case 'undo':
      return { ...cleared, lastMove: undefined, dismissed: withoutStuck };
    case 'suspend':
      return pausedBy && typeof state.dialog === 'object'
        ? { ...cleared, dialog: undefined }
        : cleared;
    default:
      return state;
  }
}

/** The view's state once it has heard what happened in the session. */
export function stateAfter(
  start: ViewState,
  events: readonly SessionEvent[],
  snapshot: Snapshot,
): ViewState {
  const state = events.reduce((soFar, event) => afterEvent(soFar, event, snapshot), start);
  const position = snapshot.game?.position;
  if (!position || !events.some(changesTable)) return state;
  // Not only at a first win: a won game that is resumed or redone needs its way on too.
  const hasPanel = isWon(position) && !snapshot.mode;
  const dialog = hasPanel ? 'win' : state.dialog === 'win' ? undefined : state.dialog;
  const opened = position.piles.some((pile) => pile === state.opened?.pile)
    ? state.opened
    : undefined;
  return { ...state, dialog, opened, cursor: visibleRun(position, state.cursor) };
}
