import type { ReactiveController } from 'lit';
import type { DialogHost } from '../view/dialogs/dialog-host.js';
import type { ViewAccess } from '../view/model.js';
import { focusCursor } from '../view/table/nodes.js';

function focus(node: Element | null): void {
  (node as HTMLElement | null)?.focus({ preventScroll: true });
}

/** Keeps focus in a useful place while it is inside the element, and never takes it otherwise. */
export class FocusKeeper implements ReactiveController {
  readonly #view: ViewAccess;
  readonly #dialogs: DialogHost;
  #focused?: Element | null;
  #wasOnTable = false;
  #hadDialog = false;
  /** What had focus before the dialog opened. */
  #opener?: Element | null;

  constructor(view: ViewAccess, dialogs: DialogHost) {
    this.#view = view;
    this.#dialogs = dialogs;
  }

  hostUpdate(): void {
    const dialog = this.#dialogs.node;
    // Focus on the host's slotted content goes with the dialog that shows it.
    this.#focused =
      this.#view.root().activeElement ?? (dialog?.matches(':focus-within') ? dialog : null);
    this.#wasOnTable = !!this.#focused?.matches('.table *, .board');
    this.#hadDialog = !!dialog;
  }

  hostUpdated(): void {
    const root = this.#view.root();
    const hasDialog = !!this.#dialogs.node;
    if (hasDialog && !this.#hadDialog) this.#opener = this.#wasOnTable ? null : this.#focused;
    if (!this.#focused) return;

    const isLost = !this.#focused.isConnected || !!this.#focused.closest('[inert]');
    if (hasDialog) {
      focus(this.#dialogs.nextFocus(this.#focused, isLost));
    } else if (isLost || this.#wasOnTable) {
      const opener = this.#hadDialog && this.#opener?.isConnected && this.#opener;
      const resume = root.querySelector('[part~=paused] button');
      focus(opener || resume);
      // An opener that has since been put away takes no focus.
      if (!resume && root.activeElement !== opener) focusCursor(root);
    }
  }
}
