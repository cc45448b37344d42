import type { ReactiveController } from 'lit';
import type { DialogHost } from '../view/dialogs/dialog-host.js';
import type { ViewAccess } from '../view/model.js';
import { listen } from './listen.js';

const DOUBLE_TAP_MS = 400;
const MOUSE_RADIUS_PX = 10;
const FINGER_RADIUS_PX = 20;
/** What a press means when it is on no card and no button. */
const BACKGROUND = 'background';

/** A press, and what pressing there meant at the time. */
interface Press {
  event: PointerEvent;
  meaning: string;
}

export function distanceBetween(a: PointerEvent, b: PointerEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** How far a pointer may stray and still be at the same spot, as the player sees it. */
export function tapRadius({ pointerType }: PointerEvent): number {
  return pointerType === 'mouse' ? MOUSE_RADIUS_PX : FINGER_RADIUS_PX;
}

/**
 * Sees that one gesture does one thing. The second press of a double tap is an echo when the
 * first has put something else under it: another card, another button, or a redeal.
 */
export class EchoGuard implements ReactiveController {
  readonly #view: ViewAccess;
  readonly #dialogs: DialogHost;
  /** The last tap that was let through, as it ended. */
  #lastTap?: Press;
  #press?: Press & { isEcho: boolean; clickedAt?: number };
  #stopListening?: () => void;

  constructor(view: ViewAccess, dialogs: DialogHost) {
    this.#view = view;
    this.#dialogs = dialogs;
  }

  hostConnected(): void {
    this.#stopListening = listen(
      this.#view.root(),
      {
        pointerdown: (event) => this.notePress(event, event.target as Element),
        pointerup: (event) => this.#noteRelease(event),
        mousedown: (event) => this.#swallowIfUnmeant(event),
        click: (event) => this.#swallowIfUnmeant(event),
      },
      true,
    );
  }

  hostDisconnected(): void {
    this.#stopListening?.();
  }

  /** Returns whether the press is an echo. */
  notePress(event: PointerEvent, target: Element): boolean {
    const last = this.#lastTap;
    const meaning = this.#meaningOf(target);
    const isEcho =
      !!last &&
      last.meaning !== meaning &&
      event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS &&
      distanceBetween(event, last.event) <= tapRadius(event);
    this.#press = { event, meaning, isEcho };
    return isEcho;
  }

  /** Whether a mouse event is part of the last press. Firefox's for a screen reader follow none. */
  followsPress({ timeStamp }: MouseEvent): boolean {
    const press = this.#press;
    return !!press && timeStamp - (press.clickedAt ?? timeStamp) < DOUBLE_TAP_MS;
  }

  #swallowIfUnmeant(event: MouseEvent): void {
    // A click with no `detail` came from a key or from a script.
    if (!event.detail || !this.followsPress(event)) return;
    if (event.type === 'click') this.#press!.clickedAt ??= event.timeStamp;
    const { isEcho, meaning } = this.#press!;
    const control = (event.target as Element).closest('button');
    // A touch clicks whatever is there by the time it ends. One that lands beside a button may mean it.
    const hasChanged =
      control && !meaning.startsWith(BACKGROUND) && this.#meaningOf(control) !== meaning;
    if (!isEcho && !hasChanged) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #noteRelease(event: PointerEvent): void {
    const press = this.#press;
    if (!press || press.isEcho) return;
    const isTap = !event.button && distanceBetween(event, press.event) <= tapRadius(event);
    this.#lastTap = isTap ? { event, meaning: press.meaning } : undefined;
  }

  #meaningOf(target: Element): string {
    const { snapshot, state } = this.#view.model();
    const region = this.#dialogs.regionOf(target);
    const control = target.closest('button');
    if (control) {
      const label = control.getAttribute('aria-label') ?? control.textContent;
      return `button ${label} ${region}`;
    }
    const node = target.closest<HTMLElement>('[data-pile]');
    const piles = snapshot.game?.position.piles ?? [];
    const pile = piles.find(({ id }) => id === node?.dataset.pile);
    if (!pile) return `${BACKGROUND} ${region} ${!!target.closest('label')}`;
    if (pile.role.tap === 'draw') {
      // A waste is gone through tap after tap, but nobody means to deal two rows of cards unseen.
      const hasWaste = piles.some(({ role }) => role.fan === 'spread');
      return `draw ${hasWaste ? !!pile.pieces.length : pile.pieces.length}`;
    }
    // With Pick on, an extra tap only picks a card up, or puts it back.
    return state.picking ? 'pick' : `${pile.id} ${node!.id}`;
  }
}
