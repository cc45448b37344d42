import type { ReactiveController } from 'lit';
import type { DialogHost } from '../view/dialogs/dialog-host.js';
import type { ViewAccess } from '../view/model.js';
import { listen } from './listen.js';

/** Fingers are timed. The browser counts a mouse's clicks, by the player's own setting. */
const DOUBLE_TAP_MS = 400;
const MOUSE_RADIUS_PX = 10;
const FINGER_RADIUS_PX = 20;
/** What a press means when it is on no card and no button. */
const BACKGROUND = 'background';

/** A press, and what pressing there meant at the time. */
interface Press {
  event: PointerEvent;
  meaning: string;
  actsOnce: boolean;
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
 * first has put something else under it: another card, another button, or a redeal. It is one too
 * on a button that it would only switch back, and on New.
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
        mousedown: (event) => {
          this.#countClick(event);
          this.#swallowIfUnmeant(event);
        },
        click: (event) => this.#swallowIfUnmeant(event),
      },
      true,
    );
  }

  hostDisconnected(): void {
    this.#stopListening?.();
  }

  get isEcho(): boolean {
    return !!this.#press?.isEcho;
  }

  notePress(event: PointerEvent, target: Element): void {
    const actsOnce = !!target
      .closest('button')
      ?.matches('[aria-pressed], [aria-haspopup], [part~=new]');
    const press = { event, meaning: this.#meaningOf(target), actsOnce };
    const isSoon = event.timeStamp - (this.#lastTap?.event.timeStamp ?? -Infinity) < DOUBLE_TAP_MS;
    this.#press = { ...press, isEcho: isSoon && this.#wouldEcho(press) };
  }

  /** Whether a mouse event is part of the last press. Firefox's for a screen reader follow none. */
  followsPress({ timeStamp }: MouseEvent): boolean {
    const press = this.#press;
    return !!press && timeStamp - (press.clickedAt ?? timeStamp) < DOUBLE_TAP_MS;
  }

  #wouldEcho({ event, meaning, actsOnce }: Press): boolean {
    const last = this.#lastTap;
    return (
      !!last &&
      (actsOnce || last.meaning !== meaning) &&
      distanceBetween(event, last.event) <= tapRadius(event)
    );
  }

  /** The count comes only with this event, which follows the pointer's. */
  #countClick({ detail }: MouseEvent): void {
    const press = this.#press;
    if (press?.event.pointerType === 'mouse') press.isEcho = detail > 1 && this.#wouldEcho(press);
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
    this.#lastTap = isTap ? { ...press, event } : undefined;
  }

  #meaningOf(target: Element): string {
    const { snapshot } = this.#view.model();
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
    // Where a tap only picks a card up, an extra one only puts it back.
    return snapshot.preferences.picking ? 'pick' : `${pile.id} ${node!.id}`;
  }
}
