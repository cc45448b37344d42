import { css } from 'lit';

/** Buttons and icons, wherever they are. */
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

  .primary {
    border: 1px solid transparent;
    background: var(--accent);
    color: var(--accent-text);
  }

  .button:focus-visible {
    outline-offset: -4px;
  }

  [aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }
`;
