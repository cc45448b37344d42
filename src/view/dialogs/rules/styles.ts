import { css } from 'lit';
import { sketchStyles } from '../sketch/styles.js';

/** The rules, and their picture. */
export const rulesStyles = css`
  ${sketchStyles}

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
    --height: calc(1.45 * var(--width));
  }

  .sketch .sketch-table {
    height: calc(var(--upright, 220px) var(--sideways, 140px) var(--desktop, 250px));
    /* On a desktop, the room that longer columns would need is left out. */
    margin-bottom: calc(0px var(--desktop, -100px));
  }

  .sketch-legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 12px;
    margin-top: 4px;
  }

  .sketch-badge {
    display: inline-block;
    width: 16px;
    margin-right: 4px;
    border-radius: 50%;
    background: var(--panel-text);
    color: var(--panel);
    font-size: 11px;
    line-height: 16px;
    text-align: center;
  }

  .sketch-pile .sketch-badge {
    position: absolute;
    top: -8px;
    left: -6px;
  }

  .sketch-row {
    display: flex;
    justify-content: center;
    gap: 2px;
    margin-bottom: 3px;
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

  .sketch .sketch-run i {
    flex-direction: row;
    gap: 1px;
    width: 40px;
    height: 20px;
    font-size: 13px;
  }

  .sketch-run i + i {
    margin-top: -3px;
  }

  .side-by-side {
    flex-direction: column;
    gap: 6px;
    text-align: center;
  }

  .side-by-side div {
    display: flex;
    gap: 4px;
  }

  .side-by-side div i + i {
    margin: 0;
  }
`;
