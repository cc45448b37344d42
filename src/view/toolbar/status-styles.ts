import { css } from 'lit';
import { whenSideways, whenWide } from '../board/shapes.js';

/** Two lines of facts, and the offer beside them. Facts wrap or make way, and are never cut. */
export const statusStyles = [
  css`
    .status {
      grid-area: status;
      display: grid;
      grid-template: 'first offer' auto 'second offer' auto / minmax(0, 1fr) auto;
      align-content: center;
      align-items: center;
      min-height: 44px;
      padding: 3px 10px 1px;
      font-size: 12px;
      line-height: 1.3;
      font-variant-numeric: tabular-nums lining-nums;
      overflow-wrap: break-word;
    }

    .status-line {
      grid-area: first;
      display: flex;
      align-items: baseline;
      justify-content: end;
      gap: 0 10px;
    }

    .status-line + .status-line {
      grid-area: second;
    }

    .about {
      display: flex;
      flex-wrap: wrap;
      gap: 0 10px;
    }

    .game-name,
    .about {
      flex: 1;
      min-width: 0;
    }

    .game-name,
    .clock {
      font-size: 14px;
      font-weight: 700;
    }

    .deal-day {
      font-weight: 700;
    }

    .status .button {
      grid-area: offer;
      min-height: 36px;
      margin-left: 10px;
      padding: 0 14px;
      font-size: 14px;
    }

    @container board (max-width: 480px) {
      .offering :is(.redeals, .move-count) {
        display: none;
      }
    }

    @media print {
      .status .button {
        display: none;
      }
    }
  `,
  whenWide(css`
    .status {
      grid-template: 'offer first' auto 'offer second' auto / auto minmax(0, auto);
      justify-content: end;
      padding: 3px 14px 1px 0;
      font-size: 13px;
    }

    .status-line,
    .about {
      column-gap: 16px;
    }

    .game-name,
    .about {
      flex: auto;
    }

    .game-name,
    .clock {
      font-size: 16px;
    }

    .status .button {
      margin: 0 16px 0 0;
    }
  `),
  whenSideways(css`
    .status {
      display: flex;
      flex-direction: column;
      align-items: stretch;
      gap: 6px;
      padding: 8px 3px 0;
      background: var(--tint);
      font-size: 11px;
      text-align: center;
    }

    .status-line,
    .about {
      flex: none;
      flex-flow: column;
      align-items: stretch;
      gap: 3px;
    }

    .game-name {
      flex: none;
      font-size: 12px;
    }

    .status .button {
      margin: 0;
      padding: 0;
      font-size: 12px;
    }

    .offering :is(.redeals, .move-count) {
      display: none;
    }
  `),
];
