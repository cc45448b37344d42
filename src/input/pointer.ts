import type { ReactiveController } from 'lit';
import type { Run } from '../game/choices.js';
import type { Motion } from '../view/table/motion.js';
import type { Screen } from '../view/screen.js';
import { focusCursor, runAt } from '../view/table/nodes.js';
import { Drag } from './drag.js';
import type { Hand } from './hand.js';
import { listen } from './listen.js';
import { TableSpace, type Point } from './table-space.js';

const MOUSE_SLOP_PX = 4;
const FINGER_SLOP_PX = 9;
const HOLD_MS = 450;
const DOUBLE_TAP_MS = 350;

interface Gesture {
  start: PointerEvent;
  latest: PointerEvent;
  run: Run;
  grip: Point;
  /** `holding` has already picked the run up; `spent` can come to nothing more. */
  phase: { is: 'pressed' | 'holding' | 'spent' } | { is: 'dragging'; drag: Drag };
  stopListening(): void;
}

function isNear(a: PointerEvent, b: PointerEvent): boolean {
  const slop = a.pointerType === 'mouse' ? MOUSE_SLOP_PX : FINGER_SLOP_PX;
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= slop;
}

/** Turns mouse, pen and touch on the table into taps, holds and drags. */
export class PointerInput implements ReactiveController {
  readonly #screen: Screen;
  readonly #root: () => ShadowRoot;
  readonly #hand: Hand;
  readonly #motion: Motion;
  #gesture?: Gesture;
  #holdTimer?: ReturnType<typeof setTimeout>;
  /** The last tap that played a card. */
  #lastPlay?: PointerEvent;
  #stopListening?: () => void;

  constructor(screen: Screen, root: () => ShadowRoot, hand: Hand, motion: Motion) {
    this.#screen = screen;
    this.#root = root;
    this.#hand = hand;
    this.#motion = motion;
    screen.play.session.observers.add(() => this.#end());
  }

  hostConnected(): void {
    const keepFromBrowser = (event: Event): void => {
      if (this.#runAt(event.target)) event.preventDefault();
    };
    this.#stopListening = listen(this.#root(), {
      pointerdown: (event) => this.#press(event),
      // Inside a link or a draggable, the browser would start a drag of its own.
      mousedown: keepFromBrowser,
      contextmenu: keepFromBrowser,
      // Chromium would take a flicked card for a fling, and spend the next tap on stopping it.
      touchmove: (event) => this.#screen.dragging && event.preventDefault(),
      // The tap that skips the celebration must not go on to click the panel that it reveals.
      touchend: (event) => (event.target as Element).matches('.win-veil') && event.preventDefault(),
      click: (event) => {
        // A link around the game must not be followed. Labels and slotted content keep their clicks.
        if ((event.target as Element).matches('.board, .board :not(label, input)')) {
          event.preventDefault();
        }
        // Assistive technology clicks without pressing first.
        const run = !event.detail && this.#runAt(event.target);
        if (run) this.#hand.tap(run);
      },
    });
  }

  hostDisconnected(): void {
    this.#stopListening?.();
  }

  hostUpdate(): void {
    // A key or a dialog has taken the cards out of the player's hand.
    if (this.#gesture?.phase.is === 'dragging' && !this.#screen.dragging) this.#end();
  }

  #runAt(target: EventTarget | null): Run | undefined {
    const { position } = this.#screen;
    return position && runAt(position, target);
  }

  #press(event: PointerEvent): void {
    const screen = this.#screen;
    const root = this.#root();
    if (this.#gesture && !event.isPrimary) return;
    this.#cancel();
    // Cards in flight land first, so that the press finds the card that is meant to be there.
    this.#motion.finish();
    if (!(event.target as Element).closest('.table')) return;
    screen.play.playback.stop();
    screen.pointing = true;
    const run = this.#runAt(root.elementFromPoint(event.clientX, event.clientY) ?? event.target);
    if (!run) return screen.hold();

    screen.moveCursor(run);
    focusCursor(root);
    if (event.button === 2 && run.from !== 'stock') this.#hand.choose(run);
    if (event.button || this.#repeatsLastPlay(event)) return;

    // The window hears first, wherever the pointer goes and whatever the host does with the event.
    const stopListening = listen(
      root.ownerDocument.defaultView!,
      {
        pointermove: (move) => this.#move(move),
        pointerup: (release) => this.#release(release),
        pointercancel: ({ pointerId }) => pointerId === event.pointerId && this.#cancel(),
        scroll: () => this.#gesture && this.#move(this.#gesture.latest),
        blur: ({ target }) => !(target as Node).nodeType && this.#cancel(),
      },
      true,
    );
    const grip = new TableSpace(root).pointOf(event);
    const phase = { is: 'pressed' } as const;
    const gesture: Gesture = { start: event, latest: event, run, grip, phase, stopListening };
    this.#gesture = gesture;
    if (run.from === 'stock' || screen.held) return;
    this.#holdTimer = setTimeout(() => {
      gesture.phase = { is: this.#hand.pickUp(run) ? 'holding' : 'spent' };
    }, HOLD_MS);
  }

  /** The second press of a double click would otherwise play the card that the first uncovered. */
  #repeatsLastPlay(event: PointerEvent): boolean {
    const last = this.#lastPlay;
    return !!last && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS && isNear(last, event);
  }

  #move(event: PointerEvent): void {
    const gesture = this.#gesture!;
    const { start, run } = gesture;
    if (event.pointerId !== start.pointerId) return;
    // The button was let go where the page could not see it.
    if (event.isTrusted && event.pointerType === 'mouse' && !event.buttons) return this.#cancel();
    gesture.latest = event;

    if (gesture.phase.is !== 'dragging') {
      if (gesture.phase.is === 'spent' || run.from === 'stock' || isNear(start, event)) return;
      clearTimeout(this.#holdTimer);
      gesture.phase = { is: 'spent' };
      if (!this.#hand.canLift(run)) return;
      const drag = new Drag(this.#root(), this.#screen.position!, run, gesture.grip);
      gesture.phase = { is: 'dragging', drag };
      this.#screen.hold(run, true);
      if (event.isTrusted) drag.capture(event.pointerId);
    }
    // A carousel around the game must not slide along with the card.
    event.stopPropagation();
    gesture.phase.drag.follow(event);
  }

  #release(event: PointerEvent): void {
    const { start, run, phase } = this.#gesture!;
    if (event.pointerId !== start.pointerId) return;
    if (phase.is === 'dragging') {
      phase.drag.follow(event);
      const destination = phase.drag.destination();
      this.#end();
      if (!this.#hand.putDown(destination)) this.#screen.hold();
      return;
    }
    this.#end();
    // On a busy page, the hold's timer can overtake the release of a mere tap.
    if (phase.is === 'holding' && event.timeStamp - start.timeStamp < HOLD_MS) this.#screen.hold();
    else if (phase.is !== 'pressed') return;
    const { position, held } = this.#screen;
    this.#hand.tap(run);
    const played = this.#screen.position !== position && run.from !== 'stock' && !held;
    if (played) this.#lastPlay = event;
  }

  #cancel(): void {
    if (this.#gesture?.phase.is === 'dragging') this.#screen.hold();
    this.#end();
  }

  #end(): void {
    const gesture = this.#gesture;
    this.#gesture = undefined;
    clearTimeout(this.#holdTimer);
    gesture?.stopListening();
    if (gesture?.phase.is === 'dragging') gesture.phase.drag.end(this.#motion);
  }
}
