import { css } from 'lit';

/** Buttons, the toolbar and the status line. */
export const controlStyles = css`
  button,
  input {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
  }

  button {
    cursor: pointer;
  }

  :is(button, .body):focus-visible {
    outline: 2px solid currentColor;
    outline-offset: -2px;
  }

  .icon {
    display: block;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .button {
    min-height: 40px;
    padding: 0 16px;
    border: 1px solid color-mix(in srgb, currentColor 55%, transparent);
    border-radius: 20px;
    font-weight: 600;
  }

  .primary,
  .tool[aria-pressed='true'] {
    border: 1px solid transparent;
    background: var(--accent);
    color: var(--accent-text);
  }

  .button:focus-visible {
    outline-offset: -4px;
  }

  @media (hover) {
    button:hover:not([aria-disabled]) {
      background-image: linear-gradient(var(--tint) 0 0);
    }
  }

  .toolbar {
    grid-area: toolbar;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    padding: 3px 2px;
    background: var(--tint);
  }

  .tool {
    display: flex;
    flex: auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 30px;
    height: 46px;
    border-radius: 8px;
    font-size: 11px;
  }

  [aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }

  .status {
    grid-area: status;
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 3px 10px 0 6px;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .status .button {
    min-height: 30px;
    padding: 0 10px;
  }

  .redeals {
    flex: 1;
    min-width: 0;
    max-height: 30px;
    overflow: hidden;
    line-height: 15px;
    white-space: normal;
  }

  .clock {
    min-width: 2.3em;
    font-weight: 600;
  }

  @container board (max-width: 760px) {
    .primary ~ [part='move-count'] {
      display: none;
    }
  }

  @container board (min-width: 760px) or ((min-aspect-ratio: 3/2) and (min-width: 660px)) {
    .toolbar {
      max-width: 64cqw;
      background: none;
    }

    .tool {
      padding: 0 0.9cqw;
    }

    .status {
      justify-content: end;
      gap: 1.2cqw;
    }

    .redeals {
      flex: initial;
    }

    .status .primary {
      order: -1;
    }
  }

  @container board (min-width: 1150px) {
    .tool {
      flex-direction: row;
      gap: 6px;
    }

    .tool,
    .status {
      font-size: 14px;
    }
  }
`;
