import { css } from 'lit';

/** Buttons, the toolbar and the status line. */
export const controlStyles = css`
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }

  :is(button, input, .body):focus-visible {
    outline: 2px solid currentColor;
    outline-offset: -2px;
  }

  .icon {
    display: block;
    flex: none;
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
    border-color: transparent;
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
    gap: 1px;
    min-width: 34px;
    height: 46px;
    border-radius: 8px;
    font-size: 11px;
  }

  .tool span,
  .redeals {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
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
    min-height: 36px;
    padding: 4px 10px 0 6px;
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
  }

  .clock {
    min-width: 2.3em;
    font-weight: 600;
    text-align: right;
  }

  @container board (max-width: 400px) {
    .primary + .redeals {
      visibility: hidden;
    }
  }

  @container board (min-width: 700px) or (min-aspect-ratio: 3/2) {
    .toolbar {
      max-width: 62cqw;
      padding: 3px 8px;
      background: none;
    }

    .tool {
      width: min(52px, 6.4cqw);
      flex: none;
    }

    .status {
      justify-content: end;
      gap: clamp(6px, 1.3cqw, 18px);
      padding: 4px 14px 4px 0;
    }

    .redeals {
      flex: initial;
    }

    .status .primary {
      order: -1;
    }
  }

  @container board (min-width: 1150px) {
    .toolbar {
      max-width: 70cqw;
    }

    .tool {
      flex-direction: row;
      gap: 6px;
      width: auto;
      padding: 0 10px;
    }

    .tool,
    .status {
      font-size: 14px;
    }
  }

  @media (forced-colors: active) {
    .tool[aria-pressed='true'] {
      border: 2px solid;
    }
  }
`;
