import { html, nothing, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { closeButton } from '../controls/close-button.js';
import type { ViewAccess, ViewModel } from '../model.js';
import { text } from '../text/text.js';
import type { Dialog } from '../view-state.js';
import type { DialogModule, OwnState } from './content.js';
import { DIALOG_MODULES, type ModuleName } from './modules.js';
import { waitingFor } from './waiting.js';

/** One opening of one dialog. */
interface OpenDialog {
  request: Dialog;
  name: ModuleName | 'waiting';
  module: DialogModule;
  own: OwnState<object>;
  scrollTop: number;
  /** The dialog that a question was asked from, which is as it was when the player returns. */
  under?: OpenDialog;
}

/** Shows the dialog that the view's state names. Others reach its markup only through here. */
export class DialogHost implements ReactiveController {
  readonly #view: ViewAccess;
  readonly #redraw: () => void;
  #opening?: OpenDialog;
  /** The module that was last drawn. */
  #drawn?: DialogModule;
  #isNew = false;
  readonly #modules = { ...DIALOG_MODULES };

  constructor(view: ViewAccess, redraw: () => void) {
    this.#view = view;
    this.#redraw = redraw;
  }

  /** The dialog as it was last drawn. */
  get node(): HTMLElement | null {
    return this.#view.root().querySelector('dialog');
  }

  /** The name of the dialog that a node is in, or `backdrop` for what lies round that. */
  regionOf(node: Element): string | undefined {
    if (node.closest('dialog')) return this.#opening?.name;
    return node.matches('[part=backdrop]') ? 'backdrop' : undefined;
  }

  /** What should now take focus from `focused`, if anything in the dialog should. */
  nextFocus(focused: Element, isLost: boolean): Element | null {
    const { node } = this;
    const { entry, roving, isForReading } = this.#opening?.module ?? {};
    const follows = !!roving && focused.matches(roving);
    if (!node || !(this.#isNew || isLost || follows)) return null;
    return node.querySelector(entry ?? (isForReading ? '.body' : '.heading'));
  }

  hostUpdate(): void {
    const request = this.#view.model().state.dialog;
    const last = this.#opening;
    if (request !== last?.request) {
      if (last) last.scrollTop = this.#body?.scrollTop ?? 0;
      const isReturn = last?.under?.request === request;
      this.#opening = isReturn ? last?.under : request && this.#open(request, last);
    }
    const module = this.#opening?.module;
    this.#isNew = this.#opening !== last || module !== this.#drawn;
    this.#drawn = module;
    if (module && this.#isNew) this.#view.addStyles([module.styles]);
  }

  hostUpdated(): void {
    if (this.#isNew) this.#body?.scrollTo(0, this.#opening?.scrollTop ?? 0);
  }

  /** A dialog covers only the table: the rest of the host's page stays in use. */
  render(model: ViewModel): unknown {
    const opening = this.#opening;
    const content = opening?.module.content(model, opening.own);
    if (!opening || !content) return nothing;
    const { name, module } = opening;
    const { title, body, heading = (plain) => plain, index, scrolled } = content;
    const close = (): void => model.actions.close();
    const pressOutside = (event: Event): void => {
      if (event.target !== event.currentTarget || module.staysOpen) return;
      // The press would go on to take focus away from where closing has put it.
      event.preventDefault();
      close();
    };
    // The tap that skips the celebration must not go on to click the panel that it reveals.
    const touchOutside = (event: Event): unknown =>
      event.target === event.currentTarget && module.staysOpen && event.preventDefault();

    return html`<div
      class="veil ${name}-veil"
      part="backdrop"
      @mousedown=${pressOutside}
      @touchend=${touchOutside}
    >
      <dialog open class="panel" part="dialog ${name}-dialog" aria-label=${title}>
        <div class="heading" tabindex="-1">
          ${heading(html`<h2 part="title">${text(title)}</h2>`)}
        </div>
        <div class="contents">
          ${index}
          <div class="body" tabindex=${module.isForReading ? 0 : -1} @scroll=${scrolled}>
            ${keyed(name, body)}
          </div>
        </div>
        ${closeButton(model.words, close)}
      </dialog>
    </div>`;
  }

  get #body(): Element | null | undefined {
    return this.node?.querySelector('.body');
  }

  #open(request: Dialog, last: OpenDialog | undefined): OpenDialog {
    const name = typeof request === 'string' ? request : 'question';
    const own = {
      state: {},
      set: (changes: object): void => {
        own.state = { ...own.state, ...changes };
        this.#redraw();
      },
    };
    const under = name === 'question' ? last : undefined;
    const opening: OpenDialog = { request, name, module: waitingFor(), own, scrollTop: 0, under };
    this.#fill(opening, name);
    return opening;
  }

  /** Gives a dialog its module, or a stand-in until that has been fetched. */
  #fill(opening: OpenDialog, name: ModuleName): void {
    const module = this.#modules[name];
    if (typeof module !== 'function') return void Object.assign(opening, { name, module });
    const retry = (): void => {
      this.#fill(opening, name);
      this.#redraw();
    };
    Object.assign(opening, { name: 'waiting', module: waitingFor() });
    this.#view.load(
      module(),
      (fetched) => {
        this.#modules[name] = fetched;
        this.#fill(opening, name);
      },
      () => (opening.module = waitingFor(retry)),
    );
  }
}
