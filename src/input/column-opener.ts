import type { ReactiveController } from 'lit';
import { SUIT_SIZE } from '../engine/cards.js';
import type { Pile } from '../engine/piles.js';
import { findPile } from '../engine/position.js';
import type { Advice } from '../session/advice/advice.js';
import type { ViewAccess } from '../view/model.js';
import { isAimedByPlace } from '../view/table/nodes.js';
import { openColumn } from '../view/table/opened-column.js';
import { listen } from './listen.js';

/** A card that shows less than this can be neither read nor aimed at with ease. */
const THIN_PX = 16;

function topOf(node: Element): number {
  return parseFloat(getComputedStyle(node).translate.split(' ')[1]);
}

/** Opens a column out over its neighbours when a thin card in it is pressed or takes focus. */
export class ColumnOpener implements ReactiveController {
  readonly #view: ViewAccess;
  #advice?: Advice;
  #stopListening?: () => void;

  constructor(view: ViewAccess) {
    this.#view = view;
  }

  /** It must listen before the pointer does. */
  hostConnected(): void {
    this.#stopListening = listen(this.#view.root(), {
      pointerdown: (event) => {
        const { state, actions } = this.#view.model();
        if (state.held || !isAimedByPlace(event) || !this.#follow(event)) return;
        // A press that opens or closes a column does nothing else.
        event.stopImmediatePropagation();
        actions.set({ pointing: true });
      },
      focusin: (event) => {
        // Not `:focus-visible`, which WebKit withholds from keys once a button has been clicked.
        if (!this.#view.model().state.pointing) this.#follow(event);
      },
    });
  }

  /** Advice is about the table as it lies, so it closes the column. */
  hostUpdate(): void {
    const { snapshot, state, actions } = this.#view.model();
    if (state.opened && snapshot.advice && snapshot.advice !== this.#advice)
      actions.set({ opened: undefined });
    this.#advice = snapshot.advice;
  }

  hostDisconnected(): void {
    this.#stopListening?.();
  }

  /** Whether the event has opened or closed a column. */
  #follow({ target }: Event): boolean {
    const node = target as HTMLElement;
    const { snapshot, state, actions } = this.#view.model();
    const position = snapshot.game?.position;
    if (!position || !node.closest('.table')) return false;
    const pile = findPile(position, node.dataset.pile);
    const before = state.opened?.pile;
    const opened = pile && (pile === before || isThin(node, pile)) ? pile : undefined;
    if (opened !== before) actions.set({ opened: opened && openColumn(position, opened) });
    return opened !== before;
  }
}

function isThin(node: HTMLElement, { role, pieces, hidden }: Pile): boolean {
  const index = Number(node.dataset.index);
  const cover = index >= hidden && pieces[index + 1];
  if (!cover || role.fan !== 'down' || pieces.length - hidden <= SUIT_SIZE) return false;
  return topOf(node.parentNode!.querySelector(`#card-${cover.id}`)!) - topOf(node) < THIN_PX;
}
