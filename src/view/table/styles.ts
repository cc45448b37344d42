import { css } from 'lit';

/** The table that `Geometry` sets the piles out on. */
export const tableStyles = css`
  .table {
    position: absolute;
    inset: 0;
    isolation: isolate;
    --across: var(--tall-across);
    --rows: var(--tall-rows);
    --wide: 0;
    --fanned: 1;
  }

  /*
   * One card wide, so that inside it 100cqw is a card and 100cqh the table. Cards are as wide as
   * the slots allow, while leaving height for a long column under the upper rows.
   */
  .gauge {
    position: relative;
    width: min((99.4cqw / var(--across) + 2.6px) / 1.14, 100cqh / (4.2 + 1.6 * var(--rows)));
    margin: auto;
    container: card / inline-size;
  }

  .pile,
  .card,
  .stock-top {
    position: absolute;
    width: 100cqw;
    height: 140cqw;
    border-radius: var(--solitaire-radius, 8cqw);
  }

  @container stage (min-aspect-ratio: 1.1) {
    .table {
      --across: var(--wide-across);
      --rows: 1;
      --wide: 1;
    }

    .stock-apart {
      --fanned: 0;
    }

    /* A tray down the side keeps the waste from passing for one more column. */
    .stock-apart .stock::before {
      content: '';
      position: absolute;
      inset: -5cqw -7cqw;
      height: calc(100cqh - 10px);
      border: inherit;
      border-radius: 12cqw;
      background: color-mix(in srgb, currentColor 20%, transparent);
      pointer-events: none;
    }
  }

  .pile {
    display: grid;
    place-items: center;
    border: 1px solid color-mix(in srgb, currentColor 35%, transparent);
    background: var(--tint);
    font-size: 46cqw;
    font-weight: 600;
    line-height: 1;
  }

  .mark .icon {
    width: 1.1em;
    height: 1.1em;
  }

  .stock {
    cursor: pointer;
  }

  .stock-top {
    z-index: 150;
    display: grid;
    place-items: center;
  }

  /* Presses fall through to the stock's own node, which never moves or changes. */
  .stock-top,
  .card.in-stock {
    pointer-events: none;
  }

  .count {
    min-width: 1.9em;
    border-radius: 1em;
    background: var(--panel);
    color: var(--panel-text);
    font-size: max(13px, 19cqw);
    font-weight: 700;
    line-height: 1.9;
    text-align: center;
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

  /* States differ in line as well as colour. */
  .selected,
  .hinted {
    outline: 3px solid var(--accent);
  }

  .selected {
    rotate: -3deg;
  }

  .drop-target {
    outline: 3px dashed var(--accent);
    outline-offset: 1px;
  }

  .hinted {
    outline: 5px double var(--accent);
    animation: beckon 0.6s 3;
  }

  @keyframes beckon {
    50% {
      outline-offset: 4px;
    }
  }

  .card.in-stock,
  .table :focus:not(.selected, .hinted, .drop-target) {
    outline: 0;
  }

  .table:not(.pointing) :is(:focus-visible, .stock:focus-visible ~ .stock-top) {
    outline: 3px solid #fff;
    outline-offset: 0;
    box-shadow:
      inset 0 0 0 1px #000,
      0 0 0 5px #000;
  }

  @media (forced-colors: active) {
    .table {
      --accent: Highlight;
    }

    .card,
    .stock-top {
      forced-color-adjust: none;
    }
  }
`;
