import { html, nothing, type TemplateResult } from 'lit';
import type { BoardModel } from '../../view/model.js';
import { text } from '../../view/text/text.js';
import { nameMove } from '../move-names.js';
import type { ReplayControls } from './controls.js';

/** A game that is longer than three of these lists only the stretches around its current move. */
const STRETCH = 150;

export function renderMoveList({ words }: BoardModel, replay: ReplayControls): TemplateResult {
  const { moves, positions, moveCount } = replay.written.game;
  const { comments } = replay.script;
  const first = Math.max(
    0,
    Math.min(STRETCH * (Math.floor(moveCount / STRETCH) - 1), moves.length - 3 * STRETCH),
  );
  const last = Math.min(moves.length, first + 3 * STRETCH);
  const items = Array.from({ length: last - first + 1 }, (_, index) => {
    const count = first + index;
    const nameOf = (spelled: boolean): string =>
      count
        ? `${count}. ${nameMove(words, positions[count - 1], moves[count - 1], spelled)}`
        : words.say('startOfGame');
    const comment = comments.get(count);
    return html`<li aria-current=${count === moveCount ? 'step' : nothing}>
      <button
        type="button"
        part="button"
        tabindex=${count === moveCount ? 0 : -1}
        @click=${() => replay.goTo(count)}
      >
        <span aria-hidden="true">${text(nameOf(false))}</span>
        <span class="unseen">${text(nameOf(true))}</span>
      </button>
      ${comment ? html`<span part="comment">${text(comment)}</span>` : nothing}
    </li>`;
  });
  return html`<ol class="move-list" part="move-list" aria-label=${words.say('moves')}>
      ${items}
    </ol>
    <p class="unseen" aria-live="polite">${text(comments.get(moveCount) ?? '')}</p>`;
}

/** Keeps the current move in sight, and under any focus that is in the list. The page stays still. */
export class MoveListFollower {
  readonly #root: () => ShadowRoot;
  #current?: HTMLElement | null;

  constructor(root: () => ShadowRoot) {
    this.#root = root;
  }

  hostUpdated(): void {
    const current = this.#root().querySelector<HTMLElement>('.move-list [aria-current]');
    if (current === this.#current) return;
    this.#current = current;
    const list = current?.parentElement;
    if (!list) return;
    const spare = Math.max(0, list.clientHeight - current.offsetHeight);
    list.scrollTop = current.offsetTop - spare / 2;
    if (list.matches(':focus-within'))
      current.querySelector('button')!.focus({ preventScroll: true });
  }
}
