import type { ReactiveController } from 'lit';
import type { ViewAccess } from '../view/model.js';
import { listen } from './listen.js';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The toolbar is one tab stop, with arrow keys inside it. An open list follows its button. */
function moveFocus(toolbar: Element, event: KeyboardEvent): void {
  const tools = [...toolbar.querySelectorAll<HTMLElement>(':not([hidden]) > .tool')];
  const index = tools.indexOf(event.target as HTMLElement);
  const next = { Home: 0, End: -1 }[event.key] ?? index + STEPS[event.key];
  if (index < 0 || Number.isNaN(next) || event.altKey) return;
  event.preventDefault();
  tools[(next + tools.length) % tools.length].focus();
}

/** Moves focus along the toolbar, and closes its list when the player turns away from it. */
export class ToolbarInput implements ReactiveController {
  readonly #view: ViewAccess;
  #stopListening?: () => void;

  constructor(view: ViewAccess) {
    this.#view = view;
  }

  hostConnected(): void {
    this.#stopListening = listen(
      this.#view.root(),
      {
        keydown: (event) => this.#pressKey(event),
        mousedown: (event) => this.#press(event),
        focusout: (event) => this.#leave(event),
      },
      true,
    );
  }

  hostDisconnected(): void {
    this.#stopListening?.();
  }

  get #isListOpen(): boolean {
    return this.#view.model().state.listsTools;
  }

  /** The toolbar, if the event is in it or in what the host has slotted into it. */
  #toolbarOf(event: Event): Element | undefined {
    const toolbar = this.#view.root().querySelector('.toolbar');
    return toolbar && event.composedPath().includes(toolbar) ? toolbar : undefined;
  }

  #closeList(): void {
    this.#view.model().actions.set({ listsTools: false });
  }

  #pressKey(event: KeyboardEvent): void {
    const toolbar = this.#toolbarOf(event);
    if (!toolbar) return;
    if (!this.#isListOpen || event.key !== 'Escape') return moveFocus(toolbar, event);
    event.stopPropagation();
    toolbar.querySelector<HTMLElement>('[data-tool=more]')!.focus({ preventScroll: true });
    this.#closeList();
  }

  #press(event: MouseEvent): void {
    if (!this.#isListOpen) return;
    const isOutside = (event.target as Element).matches('.list-backdrop');
    // Safari would give focus to the board, and so close the list before the click.
    if (isOutside || this.#toolbarOf(event)) event.preventDefault();
    if (isOutside) this.#closeList();
  }

  #leave(event: FocusEvent): void {
    const toolbar = this.#isListOpen && this.#toolbarOf(event);
    if (toolbar && !toolbar.contains(event.relatedTarget as Node)) this.#closeList();
  }
}
