import type { ReactiveController } from 'lit';
import type { Dialog, Screen } from '../view/screen.js';
import { focusCursor } from '../view/table/nodes.js';

/** Keeps focus in a useful place while it is inside the element, and never takes it otherwise. */
export class FocusKeeper implements ReactiveController {
  readonly #screen: Screen;
  readonly #root: () => ShadowRoot;
  #focused?: Element | null;
  #wasOnTable = false;
  #dialog?: Dialog;
  /** What had focus before the dialog opened. */
  #opener?: Element | null;

  constructor(screen: Screen, root: () => ShadowRoot) {
    this.#screen = screen;
    this.#root = root;
  }

  hostUpdate(): void {
    const root = this.#root();
    // Focus on the host's slotted content goes with the dialog that shows it.
    this.#focused = root.activeElement ?? root.querySelector('dialog:focus-within');
    this.#wasOnTable = !!this.#focused?.matches('.table *, .board');
  }

  hostUpdated(): void {
    const root = this.#root();
    const dialog = root.querySelector('dialog');
    const lastDialog = this.#dialog;
    const isNew = this.#screen.dialog !== lastDialog;
    this.#dialog = this.#screen.dialog;
    if (isNew) dialog?.querySelector('.body')!.scrollTo(0, 0);
    if (dialog && !lastDialog) this.#opener = this.#wasOnTable ? null : this.#focused;
    if (!this.#focused) return;

    const lost = !this.#focused.isConnected;
    if (dialog) {
      if (isNew || lost) this.#focus(this.#entryOf(dialog));
    } else if (lost || this.#wasOnTable) {
      const opener = lastDialog && this.#opener?.isConnected && this.#opener;
      if (opener) this.#focus(opener);
      else focusCursor(root);
    }
  }

  /** The win panel takes focus itself, so that one key too many does not deal it away. */
  #entryOf(dialog: HTMLElement): Element {
    if (this.#screen.dialog === 'win') return dialog;
    return dialog.querySelector('[tabindex="0"], .question-veil button') ?? dialog;
  }

  #focus(node: Element): void {
    (node as HTMLElement).focus({ preventScroll: true });
  }
}
