import type { ReactiveController } from 'lit';
import { findPile, pileOf, type Position } from '../engine/position.js';
import type { Motion } from '../view/table/motion.js';
import type { Narrator } from '../view/speech/narrator.js';
import type { Screen } from '../view/screen.js';
import { focusCursor, runAt } from '../view/table/nodes.js';
import { describePosition, describeTargets } from '../view/speech/narration.js';
import { cursorAfter } from './cursor.js';
import type { Hand } from './hand.js';
import { listen } from './listen.js';

type Action = () => unknown;

/** Plays the game from the keyboard. It listens inside the shadow root, so only while focus is. */
export class KeyboardInput implements ReactiveController {
  readonly #screen: Screen;
  readonly #root: () => ShadowRoot;
  readonly #hand: Hand;
  readonly #narrator: Narrator;
  readonly #motion: Motion;
  #stopListening?: () => void;

  constructor(
    screen: Screen,
    root: () => ShadowRoot,
    hand: Hand,
    narrator: Narrator,
    motion: Motion,
  ) {
    this.#screen = screen;
    this.#root = root;
    this.#hand = hand;
    this.#narrator = narrator;
    this.#motion = motion;
  }

  hostConnected(): void {
    const screen = this.#screen;
    this.#stopListening = listen(this.#root(), {
      keydown: (event) => this.#press(event),
      // Tab goes down outside the element, and comes up inside.
      keyup: () => this.#showFocus(),
      focusin: ({ target }) => {
        // A screen reader can move focus by itself, and the cursor follows.
        const movedByOthers = (target as Element).matches('[data-pile][tabindex="-1"]');
        if (movedByOthers) screen.moveCursor(runAt(screen.position!, target)!);
      },
    });
  }

  hostDisconnected(): void {
    this.#stopListening?.();
  }

  #showFocus(): void {
    if (!this.#screen.pointing) return;
    this.#screen.pointing = false;
    this.#screen.redraw();
  }

  #press(event: KeyboardEvent): void {
    const { position, dialog } = this.#screen;
    const target = event.target as Element;
    if (dialog === 'win') this.#motion.finish();
    // Slotted content is the host's own.
    if (!position || target.getRootNode() !== this.#root() || event.isComposing) return;
    this.#showFocus();
    const action = event.defaultPrevented ? undefined : this.#actionFor(event, position, target);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  #actionFor(event: KeyboardEvent, position: Position, target: Element): Action | undefined {
    const screen = this.#screen;
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const { session } = screen.play;
    const letter = key.toLowerCase();
    if (key === 'Escape') return this.#cancelAction();
    if (altKey || target.matches('input')) return undefined;
    if (screen.dialog && screen.dialog !== 'win') return undefined;

    if (letter === 'y' || (letter === 'z' && shiftKey)) return () => session.redo();
    if (letter === 'z') return () => session.undo();
    if (ctrlKey || metaKey || screen.dialog) return undefined;
    const onTable = target.matches('.table *, .board');
    return (
      this.#command(letter, position) ?? (onTable ? this.#tableAction(event, position) : undefined)
    );
  }

  /** With nothing to cancel, Escape is left to the host's own dialog. */
  #cancelAction(): Action | undefined {
    const screen = this.#screen;
    const { playback } = screen.play;
    if (screen.dialog) return () => screen.open();
    if (playback.cause) return () => playback.stop();
    return screen.held && (() => this.#hand.putBack());
  }

  /** Keys that work anywhere in the element. */
  #command(letter: string, position: Position): Action | undefined {
    const screen = this.#screen;
    const { play, words } = screen;
    const run = screen.held ?? screen.cursor;
    const commands: Record<string, Action> = {
      d: () => this.#hand.turnStock(),
      q: () => this.#hand.quickPlay(run),
      h: () => play.adviser.ask(),
      f: () => play.finish() || this.#narrator.tell(words.say('cannotFinish')),
      w: () => screen.open('waste'),
      '?': () => screen.open('rules'),
      s: () => this.#narrator.announce(describePosition(words, position)),
      t: () =>
        this.#hand.canLift(run) && this.#narrator.tell(describeTargets(words, position, run)),
    };
    return commands[letter];
  }

  #tableAction({ key, repeat }: KeyboardEvent, position: Position): Action | undefined {
    const screen = this.#screen;
    const { cursor, held } = screen;
    if (key === 'Enter' || key === ' ') return () => repeat || this.#hand.choose(cursor);

    const column = /^\d$/.test(key) && findPile(position, `tableau-${(Number(key) || 10) - 1}`);
    const leftHanded = screen.play.session.preferences.get('leftHanded');
    // With cards in hand only piles matter, so the cursor does not linger in a column.
    const start =
      held && key === 'ArrowUp'
        ? { ...cursor, count: pileOf(position, cursor.from).pieces.length }
        : cursor;
    const next = column
      ? { from: column.id, count: 1 }
      : cursorAfter(key, position, start, leftHanded);
    if (!next) return undefined;
    return () => {
      screen.moveCursor(next);
      focusCursor(this.#root());
      if (column && held) this.#hand.putDown(column.id);
    };
  }
}
