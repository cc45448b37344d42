import type { Pile } from '../engine/piles.js';
import { isWon, pileOf, type Position } from '../engine/position.js';
import type { Run } from '../game/choices.js';
import type { Play } from '../game/play.js';
import type { Change } from '../game/session.js';
import { wordsFor } from './text/languages.js';
import type { Phrase, Words } from './text/words.js';

/** A question that stands between the player and something that cannot be undone. */
export interface Question {
  title: Phrase;
  answer: Phrase;
  proceed(): void;
}

export type Dialog = 'rules' | 'menu' | 'waste' | 'win' | Question;

/** How many of a pile's last cards can take focus. */
export function reachable({ kind, pieces, hidden }: Pile): number {
  return Math.min(pieces.length - hidden, kind === 'tableau' ? Infinity : 1);
}

/** What the player has open, in hand or in focus: all the state that is not the game's. */
export class Screen {
  readonly play: Play;
  /** Asks for the element to be drawn again. */
  readonly redraw: () => void;
  words: Words = wordsFor('');
  /** The cards picked up, if any. */
  held?: Run;
  dragging = false;
  /** Whether a tap picks a card up instead of playing it. */
  picking = false;
  /** The card, or pile, that is the table's one tab stop. */
  cursor: Run = { from: 'stock', count: 1 };
  /** The toolbar button that is its one tab stop. */
  toolIndex = 0;
  /** The table shows its focus ring only to those who are not pointing. */
  pointing = false;
  dialog?: Dialog;
  seedCopied = false;
  stuckDismissed = false;
  /** Each is called with the cards of a refused move. */
  readonly refusalObservers = new Set<(run: Run) => void>();

  constructor(play: Play, redraw: () => void) {
    this.play = play;
    this.redraw = redraw;
    play.session.observers.add((change) => this.#follow(change));
  }

  get position(): Position | undefined {
    return this.play.session.game?.position;
  }

  hold(run?: Run, dragging = false): void {
    this.held = run;
    this.dragging = dragging;
    this.redraw();
  }

  /** Moves the cursor, keeping it on a card that the player can see. */
  moveCursor({ from, count }: Run): void {
    const most = reachable(pileOf(this.position!, from));
    this.cursor = { from, count: Math.max(1, Math.min(count, most)) };
    this.redraw();
  }

  /** Opens a dialog, or with no argument closes it. */
  open(dialog?: Dialog): void {
    if (dialog) this.play.playback.stop();
    this.dialog = dialog;
    this.seedCopied = false;
    this.hold();
  }

  /** Does something that ends the game, asking first if the player has work in it. */
  leaveGame(proceed: () => void, answer: Phrase = 'newGame'): void {
    const title = answer === 'restart' ? 'confirmRestart' : 'confirmLeave';
    if (this.play.session.game?.inProgress) this.open({ title, answer, proceed });
    else proceed();
  }

  #follow(change: Change): void {
    const { type } = change;
    this.hold();
    if (type === 'pause') return;
    if (type !== 'move') this.stuckDismissed = false;
    // Not only at a first win: a won game that is resumed or redone needs its way on too.
    if (this.position && isWon(this.position)) this.dialog = 'win';
    else if (type === 'deal' || type === 'close' || this.dialog === 'win') this.dialog = undefined;

    if (type === 'deal') this.cursor = { from: 'stock', count: 1 };
    else if (this.position) this.moveCursor(this.#cursorAfter(change));
  }

  /** Focus goes along with a card that is pointed at, since leaving it costs two more restyles. */
  #cursorAfter(change: Change): Run {
    const { cursor } = this;
    if (change.type !== 'move' || !this.pointing || cursor.from === 'stock') return cursor;
    const { from, to, count } = change.move;
    return from === cursor.from ? { from: to, count } : cursor;
  }
}
