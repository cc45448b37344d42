import { css, html, nothing } from 'lit';
import { icon } from '../controls/icons.js';
import type { BoardModel } from '../model.js';
import { handleHeight } from './column.js';
import { openColumn } from './opened-column.js';

const SPREAD = 'm8 9 4-5 4 5m-8 6 4 5 4-5M7 12h10';

/** Keys open a column by entering it, and a screen reader has no need to, so these are for pointing. */
export function renderColumnHandles({ snapshot, state, words, actions }: BoardModel): unknown {
  const { position } = snapshot.game!;
  if (state.dialog || state.opened) return nothing;
  return position.piles.map((pile) => {
    const { id, role, pieces, hidden } = pile;
    const height = role.fan === 'down' && handleHeight(hidden, pieces.length - hidden);
    if (!height) return nothing;
    return html`<div class="gauge">
      <button
        type="button"
        class="column-handle"
        part="button column-handle"
        tabindex="-1"
        aria-hidden="true"
        title=${words.say('openColumn')}
        .style=${`translate:var(--${id}-x) var(--${id}-y);--height:${height}`}
        @click=${() => actions.set({ opened: openColumn(position, pile), pointing: true })}
      >
        ${icon(SPREAD)}
      </button>
    </div>`;
  });
}

export const columnHandleStyles = css`
  /* It takes presses that just miss it, which would otherwise play a card. */
  .column-handle {
    position: absolute;
    display: grid;
    place-content: start center;
    width: calc(100cqw + 28px);
    height: calc(1.25 * var(--height));
    margin-left: -14px;
    overflow: clip;
    color: var(--accent-text);
  }

  .column-handle .icon {
    width: 100cqw;
    height: 40px;
    padding: 7px 0;
    border-radius: 8px;
    background: var(--accent);
  }
`;
