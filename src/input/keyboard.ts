import type { ReactiveController } from 'lit';
import { isGone } from '../engine/piles.js';
import { isCovered, pileOf, type Position } from '../engine/position.js';
import type { Run } from '../session/play/choices.js';
import { lookedBackTo } from '../session/snapshot.js';
import type { ViewAccess } from '../view/model.js';
import { describePosition } from '../view/speech/narration.js';
import type { Motion } from '../view/table/motion.js';
import { focusCursor, pileNode, runAt } from '../view/table/nodes.js';
import type { ViewStore } from '../view/view-store.js';
import { cursorAfter } from './cursor.js';
import type { Hand } from './hand.js';
import { keyNameOf } from './key-names.js';
import { listen } from './listen.js';
import { TableSpace } from '../view/table/table-space.js';

type Action = () => unknown;

/** Plays the game from the keyboard. It listens inside the shadow root, so only while focus is. */
export class KeyboardInput implements ReactiveController {
  readonly #view: ViewAccess;
  readonly #store: ViewStore;
  readonly #hand: Hand;
  readonly #motion: Motion;
  #stopListening?: () => void;
  #cursorHasMoved = false;

  constructor(view: ViewAccess, store: ViewStore, hand: Hand, motion: Motion) {
    this.#view = view;
    this.#store = store;
    this.#hand = hand;
    this.#motion = motion;
  }

  hostConnected(): void {
    this.#stopListening = listen(this.#view.root(), {
      keydown: (event) => this.#press(event),
      // Tab goes down outside the element, and comes up inside.
      keyup: () => this.#showFocus(),
      focusin: ({ target }) => {
        // A screen reader can move focus by itself, and the cursor follows.
        const movedByOthers = (target as Element).matches('[data-pile][tabindex="-1"]');
        const run = movedByOthers && this.#hand.position && runAt(this.#hand.position, target);
        if (run) this.#hand.moveCursor(run);
      },
    });
  }

  hostDisconnected(): void {
    this.#stopListening?.();
  }

  /** The page scrolls only when the player has moved the cursor, and only as far as it must. */
  hostUpdated(): void {
    if (!this.#cursorHasMoved) return;
    this.#cursorHasMoved = false;
    const root = this.#view.root();
    focusCursor(root);
    root.activeElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  #showFocus(): void {
    if (this.#store.state.pointing) this.#store.set({ pointing: false });
  }

  #press(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (this.#store.state.dialog === 'win') this.#motion.finish();
    // Slotted content is the host's own.
    if (target.getRootNode() !== this.#view.root() || event.isComposing) return;
    this.#showFocus();
    const action = event.defaultPrevented ? undefined : this.#actionFor(event, target);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    this.#hand.noteTouch();
    action();
  }

  #actionFor(event: KeyboardEvent, target: Element): Action | undefined {
    const { state, actions } = this.#view.model();
    const { shiftKey, ctrlKey, metaKey, altKey, repeat } = event;
    const key = keyNameOf(event);
    // A key that is held down acts once, unless it only moves the cursor or steps through history.
    const once = (action?: Action): Action | undefined => action && (() => repeat || action());
    if (key === 'Escape') return once(this.#cancelAction());
    if (key === 'Enter' && repeat && !target.matches('[part~=undo], [part~=redo]')) return () => {};
    if (altKey || target.matches('input, select')) return undefined;
    if (state.dialog && state.dialog !== 'win') return undefined;

    if (key === 'y' || (key === 'z' && shiftKey)) return () => actions.send({ type: 'redo' });
    if (key === 'z') return () => actions.send({ type: 'undo' });
    if (ctrlKey || metaKey || state.dialog) return undefined;
    if (key === 'p') return once(() => actions.togglePause());
    const { position } = this.#hand;
    if (!position) return undefined;
    const onTable = target.matches('.table *, .board');
    if (onTable && (key === 'Enter' || key === ' '))
      return once(() => this.#hand.choose(state.cursor));
    const next = this.#columnFor(key, position) ?? (onTable && this.#cursorFor(key, position));
    return next ? () => this.#goTo(next) : once(this.#command(key, position));
  }

  /** With nothing to cancel, Escape is left to the host's own dialog. */
  #cancelAction(): Action | undefined {
    const { snapshot, state, actions } = this.#view.model();
    if (state.dialog) return () => actions.close();
    if (snapshot.playback) return () => actions.send({ type: 'stop' });
    if (lookedBackTo(snapshot) !== undefined) return () => actions.send({ type: 'dismiss-advice' });
    if (state.held) return () => this.#hand.putBack();
    return state.opened ? () => actions.set({ opened: undefined }) : undefined;
  }

  /** Keys that work anywhere in the element. */
  #command(key: string, position: Position): Action | undefined {
    const { state, words, actions } = this.#view.model();
    const run = state.held ?? state.cursor;
    const commands: Record<string, Action> = {
      d: () => this.#hand.draw(),
      q: () => this.#hand.quickPlay(run),
      h: () => actions.send({ type: 'hint' }),
      f: () => actions.send({ type: 'finish' }) || actions.tell(words.say('cannotFinish')),
      w: () => actions.open('waste'),
      '?': () => actions.open('rules'),
      s: () => this.#store.announce(describePosition(words, position)),
      t: () => this.#hand.sayTargets(run),
    };
    return key === 'f' && position.ruleset.playsOnPick ? undefined : commands[key];
  }

  /** Where places overlap, the figures count the free cards from the left. */
  #columnFor(key: string, position: Position): Run | undefined {
    const columns = position.piles
      .filter((pile) => pile.role.area === 'columns' && !isGone(pile) && !isCovered(position, pile))
      .sort((a, b) => (a.role.spot?.x ?? 0) - (b.role.spot?.x ?? 0));
    const column = /^\d$/.test(key) ? columns[(Number(key) || 10) - 1] : undefined;
    return column && { from: column.id, count: 1 };
  }

  #cursorFor(key: string, position: Position): Run | undefined {
    const { cursor, held } = this.#view.model().state;
    // With cards in hand only piles matter, so the cursor does not linger in a column.
    const start =
      held && key === 'ArrowUp'
        ? { ...cursor, count: pileOf(position, cursor.from).pieces.length }
        : cursor;
    const root = this.#view.root();
    return cursorAfter(key, position, start, (id) =>
      new TableSpace(root).boxOf(pileNode(root, id)),
    );
  }

  #goTo(run: Run): void {
    this.#hand.moveCursor(run);
    this.#cursorHasMoved = true;
  }
}
