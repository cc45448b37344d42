import { css } from 'lit';

/** Turns the slots and rows of `Geometry` into lengths. */
export const tableStyles = css`
  .table {
    position: absolute;
    inset: 0;
    isolation: isolate;
    --across: var(--tall-across);
    --rows: var(--tall-rows);
    --fanned: 1;
    --gap: clamp(2px, 1.5cqw - 3px, 16px);
    --margin: calc(var(--gap) / 2 + 6px);
    --slot: calc((100cqw - 1.5 * var(--gap)) / var(--across));
    /* As wide as a slot allows, while leaving height for a long column under the upper rows. */
    --width: min(var(--slot) - var(--gap), 100cqh / (4.2 + 1.6 * var(--rows)));
    --pitch: min(var(--slot), var(--width) * 1.3);
    --row: calc(var(--width) * 1.48 + 6px);
    --left: calc(50cqw - var(--width) / 2 - var(--pitch) * (var(--across) - 1) / 2);
    --roomy-step: clamp(var(--width) * 0.35, 27px, var(--width) * 0.66);
  }

  .table > * {
    --x: var(--tall-x);
    --y: var(--tall-y);
    --down: 0;
    --up: 0;
    --downs: 0;
    --ups: 0;
    --drop: 0px;
    position: absolute;
  }

  .table > :is(.pile, .card, .stock-top) {
    width: var(--width);
    aspect-ratio: 5/7;
    translate: calc(var(--left) + var(--x) * var(--pitch))
      calc(var(--margin) + var(--y) * var(--row) + var(--drop));
  }

  /* A column tightens to fit, its face-down cards first. */
  .table > :is(.in-tableau, .in-waste) {
    --room: calc(100cqh - var(--y) * var(--row) - var(--width) * 1.4 - 2 * var(--margin));
    --hidden-height: clamp(
      min(var(--downs) * var(--width) * 0.06, var(--room) * 0.3),
      var(--room) - var(--ups) * var(--roomy-step),
      var(--downs) * var(--width) * 0.17
    );
    --step: min(var(--roomy-step), (var(--room) - var(--hidden-height)) / max(1, var(--ups)));
    --column-drop: calc(
      var(--hidden-height) * var(--down) / max(1, var(--downs)) + var(--step) * var(--up)
    );
  }

  .table > .in-tableau {
    --drop: var(--column-drop);
  }

  @container stage (min-aspect-ratio: 1.1) {
    .table {
      --across: var(--wide-across);
      --rows: 1;
    }

    .table > * {
      --x: var(--wide-x);
      --y: var(--wide-y);
    }

    .stock-apart > .in-waste {
      --drop: var(--column-drop);
      --fanned: 0;
    }

    /* A tray down the side keeps the waste from passing for one more column. */
    .stock-apart > .stock::before {
      content: '';
      position: absolute;
      inset: calc(-1px - var(--gap) / 2);
      height: calc(100cqh - 9px);
      border-radius: 10px;
      background: var(--tint);
      pointer-events: none;
    }
  }

  .pile,
  .card,
  .stock-top {
    border-radius: var(--solitaire-radius, calc(var(--width) * 0.08));
  }

  .pile {
    display: grid;
    place-items: center;
    border: 1px solid color-mix(in srgb, currentColor 32%, transparent);
    background: var(--tint);
    font-size: calc(var(--width) * 0.46);
    font-weight: 600;
    line-height: 1;
  }

  .mark {
    opacity: 0.8;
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
    box-shadow: 0 1px 3px #0006;
    font-size: max(13px, var(--width) * 0.19);
    font-weight: 700;
    line-height: 1.9;
    text-align: center;
  }

  /* Three points from which a gesture learns how the host has scaled or turned the table. */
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

  .table:not(.pointing) > :is(:focus-visible, .stock:focus-visible ~ .stock-top) {
    outline: 3px solid #fff !important;
    outline-offset: 0;
    box-shadow:
      0 0 0 5px #000,
      inset 0 0 0 1px #000;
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
