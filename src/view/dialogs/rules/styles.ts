import { css } from 'lit';

/** The rules, and their picture. */
export const rulesStyles = css`
  .rules-veil {
    --wide-dialog: 680px;
  }

  .rules-veil .halves {
    --first-half: 3fr;
  }

  .rule-list {
    display: grid;
    gap: 6px;
    padding-left: 18px;
  }

  .keys {
    display: grid;
    grid-template-columns: fit-content(35%) 1fr;
    gap: 5px 14px;
    font-size: 14px;
  }

  .keys dt {
    font-weight: 700;
  }

  .sketch {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    container-type: inline-size;
    font-size: 12px;
    line-height: 1.25;
  }

  /* Thirteen cards fit in a row. */
  .sketch > div {
    padding: 8px;
    border-radius: 12px;
    background: var(--tint);
    --width: min((100cqw - 40px) / 13, 28px);
  }

  .sketch-table {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px 10px;
    text-align: center;
  }

  .sketch-table [data-area='columns'] {
    width: 100%;
  }

  .sketch-row {
    display: flex;
    justify-content: center;
    gap: 2px;
    margin-bottom: 3px;
  }

  .sketch i {
    display: flex;
    position: relative;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: var(--width);
    height: calc(1.45 * var(--width));
    border: 1px solid color-mix(in srgb, var(--panel-text) 45%, transparent);
    border-radius: 3px;
    font-size: calc(0.58 * var(--width));
    font-style: normal;
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }

  .sketch svg {
    width: 0.9em;
    height: 0.9em;
    fill: currentColor;
  }

  .sketch-pile i + i {
    margin-top: calc(4px - 1.45 * var(--width));
  }

  .sketch .sketch-face {
    background: var(--face);
    color: var(--black);
  }

  .sketch .sketch-red {
    color: var(--red);
  }

  .sketch .sketch-back {
    background: var(--back) center / cover;
  }

  .sketch .sketch-gap {
    border-style: dashed;
  }

  /* The ranks that have come round to the top, above the King. */
  .sketch .sketch-raised {
    border-color: var(--panel-text);
    background: var(--accent);
    color: var(--accent-text);
  }

  .sketch-ends {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  /* An arrow from the lowest rank to the highest. */
  .sketch-ends b {
    flex: 1;
    height: 9px;
    background: currentColor;
    clip-path: polygon(
      0 4px,
      calc(100% - 8px) 4px,
      calc(100% - 8px) 0,
      100% 50%,
      calc(100% - 8px) 100%,
      calc(100% - 8px) 5px,
      0 5px
    );
  }

  @media (forced-colors: active) {
    .sketch-ends b {
      background: CanvasText;
    }
  }

  .sketch-run {
    display: flex;
    align-items: center;
    gap: 12px;
    font-size: 13px;
  }

  .sketch-run i {
    flex-direction: row;
    gap: 1px;
    width: 40px;
    height: 20px;
    font-size: 13px;
  }

  .sketch-run i + i {
    margin-top: -3px;
  }
`;
