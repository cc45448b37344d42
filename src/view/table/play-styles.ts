import { css } from 'lit';

/** How the board shows what the player is doing. A board that nobody has touched needs none of it. */
export const playStyles = css`
  @media (hover) {
    button:hover:not([aria-disabled]) {
      background-image: linear-gradient(var(--tint) 0 0);
    }
  }

  .tool[aria-pressed='true'] {
    border: 1px solid transparent;
    background: var(--accent);
    color: var(--accent-text);
  }

  @container card (width < 36px) {
    .waste-count .icon {
      display: none;
    }
  }

  /* The pile that is tapped most takes taps that just miss it. */
  .pile.drawn::before {
    content: '';
    position: absolute;
    inset: calc(-4cqw - 4px);
  }

  /* Behind a column that is opened out over its neighbours. */
  .lanes {
    z-index: 159;
    height: calc(var(--column-height) + 4px);
    margin: -2px -3px;
    background: var(--panel);
    box-shadow:
      0 0 0 2px var(--accent),
      0 0 0 100vmax #0007;
  }

  /* Three points from which a gesture learns how the host has scaled or turned the table. */
  .probe {
    position: absolute;
  }

  .probe:nth-of-type(2) {
    left: 100px;
  }

  .probe:nth-of-type(3) {
    top: 100px;
  }

  .table .card.dragging {
    box-shadow:
      inset 0 0 0 1px var(--edge),
      0 5px 12px #0005;
    cursor: grabbing;
  }

  /* States differ in line as well as colour. */
  .selected {
    outline: 4px solid var(--accent);
    outline-offset: -1px;
  }

  .drop-target {
    outline: 4px dashed var(--accent);
    outline-offset: -1px;
  }

  .hinted {
    outline: 6px double var(--accent);
    outline-offset: -2px;
    animation: beckon 0.6s 3;
  }

  @keyframes beckon {
    50% {
      outline-offset: 1px;
    }
  }

  .card.drawn,
  .table :focus:not(.selected, .hinted, .drop-target) {
    outline: 0;
  }

  .table:not(.pointing) :is(:focus-visible, .drawn:focus-visible ~ .stock-top) {
    outline: 3px solid #fff;
    outline-offset: 0;
    box-shadow:
      inset 0 0 0 2px #000,
      0 0 0 5px #000;
  }

  /* No ring reaches up over the rank of the card before. */
  .card.in-columns:not([data-index='0']):is(.selected, .drop-target, .hinted, [data-moved]),
  .table:not(.pointing) .card.in-columns:not([data-index='0']):focus-visible {
    clip-path: inset(0 -12px -12px);
  }

  /* The card just moved. */
  .table .card[data-moved]:not(.dragging) {
    box-shadow:
      inset 0 0 0 1px var(--accent),
      0 0 3px 3px var(--accent);
  }
`;
