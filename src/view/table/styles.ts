import { css } from 'lit';

/** The table that `Geometry` sets the piles out on. */
export const tableStyles = css`
  .playing-area,
  .table {
    position: absolute;
    inset: 0;
    isolation: isolate;
  }

  .playing-area {
    container: table / size;
  }

  /* One card wide, so that inside it 100cqw is a card and 100cqh the table. */
  .gauge {
    position: relative;
    width: var(--card-width);
    margin: auto;
    container: card / inline-size;
  }

  .pile,
  .card,
  .stock-top {
    position: absolute;
    width: 100cqw;
    height: var(--card-height);
    border-radius: var(--solitaire-radius, 8cqw);
  }

  .buried {
    position: absolute;
    width: 100cqw;
    height: var(--card-height);
    visibility: hidden;
  }

  .in-home:not([data-flying]) {
    height: var(--home-height);
  }

  .in-reserve {
    height: var(--reserve-height);
  }

  .tray {
    position: absolute;
    border-radius: calc(var(--solitaire-radius, 8cqw) + 4cqw + 2px);
  }

  .home-tray {
    translate: var(--home-tray-x) var(--home-tray-y);
    width: var(--home-tray-width);
    height: var(--home-tray-height);
    border: 1px solid color-mix(in srgb, var(--trim) 70%, transparent);
    background: color-mix(in srgb, var(--trim) 24%, transparent);
  }

  .reserve-tray {
    translate: var(--reserve-tray-x) var(--reserve-tray-y);
    width: var(--reserve-tray-width);
    height: var(--reserve-tray-height);
    background: var(--well);
    box-shadow: inset 0 1px 3px #0003;
  }

  .pile {
    display: grid;
    place-items: center;
    border: 1px solid color-mix(in srgb, currentColor 32%, transparent);
    background: color-mix(in srgb, currentColor 5%, transparent);
    font-size: min(46cqw, var(--home-height) * 0.6);
    font-weight: 600;
    line-height: 1;
  }

  /* A phone would start to scroll before a tap has drifted as far as it may. */
  .pile {
    touch-action: pinch-zoom;
  }

  .pile.in-home {
    border-color: color-mix(in srgb, var(--trim) 70%, transparent);
    background: var(--well);
  }

  .mark .icon {
    width: 1.1em;
    height: 1.1em;
  }

  .pile.drawn {
    cursor: pointer;
  }

  .stock-top {
    z-index: 150;
    display: grid;
    place-items: center;
  }

  /* Presses fall through to the stock's own node, which never moves or changes. */
  .stock-top,
  .card.drawn {
    pointer-events: none;
  }

  .count {
    min-width: 1.9em;
    border-radius: 1em;
    background: var(--panel);
    color: var(--panel-text);
    font-size: max(12px, 18cqw);
    font-weight: 700;
    line-height: 1.9;
    text-align: center;
  }

  .waste-count {
    position: absolute;
    translate: var(--counter-x) var(--counter-y);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3cqw;
    width: 92cqw;
    margin-left: 2cqw;
    height: var(--counter-height);
    border-radius: 99px;
    background: var(--panel);
    color: var(--panel-text);
    font-size: clamp(11px, 27cqw, 15px);
    font-weight: 700;
  }

  .waste-count::after {
    content: attr(data-count);
  }

  .waste-count .icon {
    width: 1.15em;
    height: 1.15em;
  }

  @media (forced-colors: active) {
    .table {
      --accent: Highlight;
    }

    .card,
    .stock-top {
      forced-color-adjust: none;
    }

    .tray,
    .waste-count {
      border: 1px solid;
    }
  }
`;
