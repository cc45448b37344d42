import type { ReactiveController } from 'lit';
import type { ViewAccess } from '../view/model.js';
import { focusCursor } from '../view/table/nodes.js';
import type { Dialog } from '../view/view-state.js';

function focus(node: Element): void {
  (node as HTMLElement).focus({ preventScroll: true });
}

/** Keeps focus in a useful place while it is inside the element, and never takes it otherwise. */
export class FocusKeeper implements ReactiveController {
  readonly #view: ViewAccess;
  #focused?: Element | null;
  #wasOnTable = false;
  #dialog?: Dialog;
  /** What had focus before the dialog opened. */
  #opener?: Element | null;
  /** How far the dialog that asked a question was scrolled. */
  #scrollTop = 0;

  constructor(view: ViewAccess) {
    this.#view = view;
  }

  hostUpdate(): void {
    const root = this.#view.root();
    // Focus on the host's slotted content goes with the dialog that shows it.
    this.#focused = root.activeElement ?? root.querySelector('dialog:focus-within');
    this.#wasOnTable = !!this.#focused?.matches('.table *, .board');
    const { dialog } = this.#view.model().state;
    if (typeof dialog === 'object' && dialog !== this.#dialog) {
      this.#scrollTop = root.querySelector('dialog .body')?.scrollTop ?? 0;
    }
  }

  hostUpdated(): void {
    const root = this.#view.root();
    const dialog = root.querySelector('dialog');
    const last = this.#dialog;
    const now = (this.#dialog = this.#view.model().state.dialog);
    const isNew = now !== last;
    const isReturn = typeof last === 'object' && last.from === now;
    if (isNew) dialog?.querySelector('.body')!.scrollTo(0, isReturn ? this.#scrollTop : 0);
    if (dialog && !last) this.#opener = this.#wasOnTable ? null : this.#focused;
    if (!this.#focused) return;

    const lost = !this.#focused.isConnected || !!this.#focused.closest('[inert]');
    if (dialog) {
      const followsCalendar = this.#focused.matches('.day');
      if (isNew || lost || followsCalendar) focus(this.#entryOf(dialog));
    } else if (lost || this.#wasOnTable) {
      const opener = last && this.#opener?.isConnected && this.#opener;
      const resume = root.querySelector('[part~=paused] button');
      if (opener || resume) focus(opener || resume!);
      // An opener that has since been put away takes no focus.
      if (!resume && root.activeElement !== opener) focusCursor(root);
    }
  }

  /** The win panel's heading takes focus, so that one key too many does not deal it away. */
  #entryOf(dialog: HTMLElement): Element {
    return (
      dialog.querySelector('[tabindex="0"], .question-veil button') ??
      dialog.querySelector('.heading')!
    );
  }
}
