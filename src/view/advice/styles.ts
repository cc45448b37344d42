import { css } from 'lit';

/** The arrows that show a move, and their signs. A host colours them with `color`. */
export const arrowStyles = css`
  .arrow,
  .arrow .line {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }

  .arrow {
    color: var(--accent);
  }

  .losing {
    color: #d1242f;
  }

  .better {
    color: #12833a;
  }

  .line path,
  .sign path {
    fill: none;
    stroke: currentColor;
    stroke-width: 4px;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  /* The edge keeps a line clear on cards and on any table. */
  .line .edge {
    stroke: #fff;
    stroke-width: 7px;
  }

  .hint .line .edge {
    stroke: #000c;
  }

  .sign {
    flex: none;
    width: 22px;
    height: 22px;
    border: 1.5px solid #fff;
    border-radius: 50%;
    background: currentColor;
    forced-color-adjust: none;
  }

  .sign path {
    stroke: #fff;
    stroke-width: 2.6px;
  }

  .arrow .sign {
    position: absolute;
    top: var(--sign-y);
    left: var(--sign-x);
    translate: -50% -50%;
    color: inherit;
  }

  @media print {
    .arrow {
      display: none;
    }
  }
`;
