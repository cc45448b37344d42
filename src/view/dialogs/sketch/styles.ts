import { css } from 'lit';

export const sketchStyles = css`
  .sketch-table {
    display: block;
    container-type: size;
  }

  /* One card wide, as on the table. */
  .sketch-gauge {
    display: block;
    position: relative;
    width: var(--card-width);
    margin: auto;
    container-type: inline-size;
  }

  .sketch-pile {
    position: absolute;
    --width: 100cqw;
    --height: min(var(--card-height), var(--home-height), var(--reserve-height));
  }

  :is(.sketch, .sketch-table) i {
    display: flex;
    position: relative;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: var(--width);
    height: var(--height);
    overflow: clip;
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: 3px;
    font-size: calc(0.58 * var(--width));
    font-style: normal;
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }

  .sketch-pile[data-place^='tableau'] {
    --height: var(--card-height);
  }

  .sketch-face svg {
    flex: 0 1 0.9em;
    width: 0.9em;
    min-height: 0;
    fill: currentColor;
  }

  .sketch-pile i + i {
    margin-top: calc(max(4px, 20cqw) - var(--height));
  }

  i.sketch-face {
    background: var(--face);
    color: var(--black);
  }

  i.sketch-red {
    color: var(--red);
  }

  i.sketch-back {
    background: var(--back) center / cover;
  }

  .sketch-pile i.sketch-gap {
    border-style: dashed;
  }
`;
