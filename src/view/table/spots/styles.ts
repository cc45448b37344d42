import { css } from 'lit';

export const spotStyles = css`
  .pile.gone {
    visibility: hidden;
  }

  /* The free cards stand out, and the others can still be read. */
  .table .face-up.covered {
    background-image: linear-gradient(var(--shade) 0 0);
    cursor: default;
  }

  .covered > :is(.art, .corner) {
    opacity: 0.4;
  }

  /* A pair that has left must not look like a card that can still be played. */
  .pairs .card.in-home:not([data-flying]) {
    scale: 0.75;
    cursor: default;
  }

  /* Small cards take taps that fall just short of them. */
  .spots .face-up.in-columns::before {
    content: '';
    position: absolute;
    inset: 0 -1px -12px;
  }

  .spots .pile.drawn::before {
    inset: -12px;
  }

  .draw-button {
    position: absolute;
    translate: var(--draw-x) var(--draw-y);
    display: grid;
    place-content: center;
    justify-items: center;
    width: 100cqw;
    height: var(--draw-height);
    border: 1px solid transparent;
    border-radius: 30cqw;
    background: var(--accent);
    color: var(--accent-text);
    font-size: max(13px, 22cqw);
    font-weight: 700;
    line-height: 1.2;
  }

  .draw-button[aria-disabled] {
    background: none;
    color: inherit;
  }

  .draw-button span::after {
    content: attr(data-count);
  }

  .draw-button .icon {
    width: max(22px, 40cqw);
    height: max(22px, 40cqw);
  }

  .pointing-on .icon {
    rotate: var(--draw-turn);
  }

  .run-place {
    position: absolute;
    translate: var(--run-x) var(--run-y);
    display: grid;
    place-content: center;
    width: 214cqw;
    height: var(--card-height);
    pointer-events: none;
  }

  .run-count {
    padding: 0.25em 0.6em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--accent);
    color: var(--accent-text);
    font-size: max(13px, 24cqw);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
`;
