import type { ReactiveController } from 'lit';
import type { Run } from '../session/play/choices.js';
import { interruptsPlay, type SessionEvent } from '../session/events.js';
import type { ViewAccess } from '../view/model.js';
import type { Motion } from '../view/table/motion.js';
import { focusCursor, isAimedByPlace, runAt } from '../view/table/nodes.js';
import { TableSpace, type Point } from '../view/table/table-space.js';
import { Drag } from './drag.js';
import { distanceBetween, tapRadius, type EchoGuard } from './echo-guard.js';
import type { Hand } from './hand.js';
import { listen } from './listen.js';
import { canScroll } from './scrolling.js';

/** Cards follow the pointer from this share of a tap's radius on, so that a drag feels prompt. */
const DRAG_START = 0.4;
const HOLD_MS = 450;
/** A click this soon after a release belongs to it. */
const CLICK_DELAY_MS = 30;

interface Gesture {
  start: PointerEvent;
  latest: PointerEvent;
  run: Run;
  grip: Point;
  /** What was in hand when it began. */
  held?: Run;
  /** False once the pointer has really travelled. */
  mayTap: boolean;
  /** The finger may belong to a reader who is only scrolling past. */
  mayScroll: boolean;
  /** `holding` has already picked the run up; `spent` can come to nothing more. */
  phase: { is: 'pressed' | 'holding' | 'spent' } | { is: 'dragging'; drag: Drag };
  stopListening(): void;
}

/** Turns mouse, pen and touch on the table into taps, holds and drags. */
export class PointerInput implements ReactiveController {
  readonly #view: ViewAccess;
  readonly #hand: Hand;
  readonly #motion: Motion;
  readonly #guard: EchoGuard;
  #gesture?: Gesture;
  #holdTimer?: ReturnType<typeof setTimeout>;
  #lastRelease?: { target: EventTarget | null; time: number };
  #stopListening?: () => void;

  constructor(view: ViewAccess, hand: Hand, motion: Motion, guard: EchoGuard) {
    this.#view = view;
    this.#hand = hand;
    this.#motion = motion;
    this.#guard = guard;
  }

  hostConnected(): void {
    const keepFromBrowser = (event: Event): void => {
      if (this.#runAt(event.target)) event.preventDefault();
    };
    const root = this.#view.root();
    const stopOnRoot = listen(root, {
      pointerdown: (event) => this.#press(event),
      pointerup: ({ target, timeStamp }) => (this.#lastRelease = { target, time: timeStamp }),
      // Inside a link or a draggable, the browser would start a drag of its own.
      mousedown: keepFromBrowser,
      contextmenu: keepFromBrowser,
      click: (event) => this.#click(event),
    });
    // Chromium would take a flicked card for a fling, and spend the next tap on stopping it.
    // It lets an element's listener cancel that, but not a shadow root's.
    const stopOnHost = listen(root.host, {
      touchmove: (event) => this.#keepsTouch && event.cancelable && event.preventDefault(),
    });
    this.#stopListening = () => {
      stopOnRoot();
      stopOnHost();
    };
  }

  hostDisconnected(): void {
    this.#stopListening?.();
  }

  hostUpdate(): void {
    // A key or a dialog has taken the cards out of the player's hand.
    if (this.#gesture?.phase.is === 'dragging' && !this.#view.model().state.dragging) this.#end();
  }

  /** What was under the press is no longer there, so the gesture ends. */
  follow(events: readonly SessionEvent[]): void {
    if (events.some(interruptsPlay)) this.#end();
  }

  /** Before the first tap the styles let a swipe scroll, even on a page that cannot. */
  get #keepsTouch(): boolean {
    const { dragging, touched } = this.#view.model().state;
    return dragging || (!touched && this.#gesture?.mayScroll === false);
  }

  #runAt(target: EventTarget | null): Run | undefined {
    const { position } = this.#hand;
    return position && runAt(position, target);
  }

  #click(event: MouseEvent): void {
    const { target, detail, timeStamp } = event;
    // A link around the game must not be followed. Fields and slotted content keep their clicks.
    if ((target as Element).matches('.board, .board :not(label, input, select, option)')) {
      event.preventDefault();
    }
    // Assistive technology may click without pressing first.
    const last = this.#lastRelease;
    const wasPressed = detail
      ? this.#guard.followsPress(event)
      : last?.target === target && timeStamp - last.time < CLICK_DELAY_MS;
    const run = !wasPressed && this.#runAt(target);
    this.#hand.noteTouch();
    if (run) this.#hand.tap(run);
  }

  /** Cards in flight land first, so that the press finds the card that is meant to be there. */
  #landAndAim(event: PointerEvent): Element {
    const { target, clientX, clientY } = event;
    const root = this.#view.root();
    const aimsByPlace = this.#motion.isMoving && isAimedByPlace(event);
    this.#motion.finish();
    return (aimsByPlace && root.elementFromPoint(clientX, clientY)) || (target as Element);
  }

  #press(event: PointerEvent): void {
    const root = this.#view.root();
    if (this.#gesture && !event.isPrimary) return;
    this.#cancel();
    const target = this.#landAndAim(event);
    if (!(event.target as Element).closest('.table')) return;
    this.#guard.notePress(event, target);
    const { isEcho } = this.#guard;
    const { snapshot, state, actions } = this.#view.model();
    if (snapshot.playback && !isEcho) actions.send({ type: 'stop' });
    actions.set({ pointing: true });
    const run = this.#runAt(target);
    if (!run) return isEcho ? undefined : this.#hand.hold();

    const mayScroll = !state.touched && event.pointerType !== 'mouse' && canScroll(this.#view);
    if (!mayScroll) this.#focus(run);
    const draws = this.#hand.isDrawPile(run.from);
    if (event.button === 2 && !draws) this.#hand.choose(run);
    if (event.button) return;

    // The window hears first, wherever the pointer goes and whatever the host does with the event.
    const stopListening = listen(
      root.ownerDocument.defaultView!,
      {
        pointermove: (move) => this.#move(move),
        pointerup: (release) => this.#release(release),
        pointercancel: ({ pointerId }) => pointerId === event.pointerId && this.#cancel(),
        scroll: () => this.#gesture && this.#move(this.#gesture.latest),
        blur: ({ target: blurred }) => !(blurred as Node).nodeType && this.#cancel(),
      },
      true,
    );
    const gesture: Gesture = {
      start: event,
      latest: event,
      run,
      grip: new TableSpace(root).pointOf(event),
      held: state.held,
      // A press during a line that plays itself only stops it: the card may just have arrived.
      mayTap: !snapshot.playback,
      mayScroll,
      phase: { is: 'pressed' },
      stopListening,
    };
    this.#gesture = gesture;
    if (draws || state.held || mayScroll) return;
    this.#holdTimer = setTimeout(() => {
      gesture.phase = { is: this.#hand.pickUp(run) ? 'holding' : 'spent' };
    }, HOLD_MS);
  }

  #focus(run: Run): void {
    this.#hand.moveCursor(run);
    focusCursor(this.#view.root());
  }

  #move(event: PointerEvent): void {
    const gesture = this.#gesture!;
    const { start, run } = gesture;
    if (event.pointerId !== start.pointerId) return;
    // The button was let go where the page could not see it.
    if (event.isTrusted && event.pointerType === 'mouse' && !event.buttons) return this.#cancel();
    gesture.latest = event;
    const travel = distanceBetween(start, event) / tapRadius(start);
    const draws = this.#hand.isDrawPile(run.from);
    // A mouse that drags the stock means to turn it. A finger that swipes it does not.
    if (travel > 1 && !(draws && start.pointerType === 'mouse')) gesture.mayTap = false;
    if (draws) return;
    if (gesture.mayScroll) {
      const isSideways =
        Math.abs(event.clientX - start.clientX) > Math.abs(event.clientY - start.clientY);
      if (!isSideways || travel <= 1) return;
      gesture.mayScroll = false;
      this.#focus(run);
    }

    if (gesture.phase.is !== 'dragging') {
      const { game } = this.#view.model().snapshot;
      // Cards that cannot be dragged are given all of a tap's radius before they say so.
      const startsAt = this.#hand.choices.whyNotLift(run) ? 1 : DRAG_START;
      if (gesture.phase.is === 'spent' || travel <= startsAt) return;
      clearTimeout(this.#holdTimer);
      gesture.phase = { is: 'spent' };
      if (!this.#hand.canLift(run)) return;
      const drag = new Drag(this.#view.root(), game!.position, run, gesture.grip);
      gesture.phase = { is: 'dragging', drag };
      this.#hand.hold(run, true);
      if (event.isTrusted) drag.capture(event.pointerId);
    }
    // A carousel around the game must not slide along with the card.
    event.stopPropagation();
    gesture.phase.drag.follow(event);
  }

  #release(event: PointerEvent): void {
    const { start, run, phase, held, mayScroll } = this.#gesture!;
    const mayTap = this.#gesture!.mayTap && !this.#guard.isEcho;
    if (event.pointerId !== start.pointerId) return;
    if (mayScroll && !mayTap) return this.#end();
    if (mayScroll) this.#focus(run);
    if (mayTap) this.#hand.noteTouch();
    const isBrief = event.timeStamp - start.timeStamp < HOLD_MS;
    if (phase.is === 'dragging' && !(mayTap && isBrief)) {
      phase.drag.follow(event);
      const destination = phase.drag.destination(this.#hand.choices.targetsOf(run));
      this.#end();
      if (!this.#hand.putDown(destination)) this.#hand.hold();
      return;
    }
    this.#end();
    // On a busy page, the hold's timer can overtake the release of a mere tap.
    if (phase.is === 'spent' || (phase.is === 'holding' && !isBrief)) return;
    if (phase.is !== 'pressed') this.#hand.hold(held);
    if (mayTap) this.#hand.tap(run);
  }

  #cancel(): void {
    if (this.#gesture?.phase.is === 'dragging') this.#hand.hold();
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
