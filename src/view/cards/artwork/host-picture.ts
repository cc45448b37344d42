import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

function showPicture({ target }: Event): void {
  (target as Element).classList.add('loaded');
}

/** A host's picture covers our own face only once it has loaded. */
export function hostPicture(address: string): unknown {
  return keyed(
    address,
    html`<img class="picture" part="card-image" alt="" src=${address} @load=${showPicture} />`,
  );
}

export const hostPictureStyles = css`
  .picture {
    position: absolute;
    top: 0;
    left: 0;
    width: 100cqw;
    height: 140cqw;
    border-radius: var(--solitaire-radius, 8cqw);
    visibility: hidden;
  }

  .tab .picture {
    display: none;
  }

  .loaded {
    visibility: inherit;
  }

  .card:not(.tab) > .loaded ~ * {
    visibility: hidden;
  }
`;
