import { css } from 'lit';
import { whenSideways, whenUpright, whenWide } from './shapes.js';

/** The board, and the rows inside it. */
export const boardStyles = [
  css`
    [hidden] {
      display: none !important;
    }

    * {
      box-sizing: border-box;
      margin: 0;
    }

    /* A host's resets outrank :host, so inherited text styles are undone here. */
    .board {
      all: initial;
      position: absolute;
      inset: 0;
      container: board / size;
      box-sizing: border-box;
      overflow: clip;
      border-radius: var(--solitaire-table-radius, 12px);
      font-size: 15px;
      line-height: 1.4;
      font-family: var(--solitaire-font, system-ui, sans-serif);
      direction: ltr;
      visibility: inherit;
      pointer-events: inherit;
      cursor: default;
      touch-action: manipulation;
      -webkit-tap-highlight-color: transparent;
      -webkit-user-select: none;
      user-select: none;
    }

    /*
   * The table's measures have a term for each arrangement. The arrangement in use leaves its property unset,
   * so that its terms apply, and the others empty theirs.
   */
    .rows {
      display: grid;
      height: 100%;
      grid-template: 'status' auto 'stage' minmax(0, 1fr) 'toolbar' auto / minmax(0, 1fr);
      --upright: var(--off);
      --sideways: var(--off);
      --desktop: initial;
      --off: ;
    }

    .stage {
      grid-area: stage;
      position: relative;
      z-index: 1;
      container: stage / size;
    }

    .full-screen.board {
      border-radius: 0;
    }

    @media (prefers-reduced-motion) {
      * {
        animation: none !important;
      }
    }

    @media (forced-colors: active) {
      .board,
      .board .panel {
        border: 1px solid;
      }
    }
  `,
  whenUpright(css`
    .rows {
      --upright: initial;
      --desktop: var(--off);
    }
  `),
  whenWide(css`
    .rows {
      grid-template: 'toolbar status' auto 'stage stage' minmax(0, 1fr) / auto minmax(0, 1fr);
    }
  `),
  whenSideways(css`
    .rows {
      grid-template: 'stage status' minmax(0, 1fr) 'stage toolbar' auto / minmax(0, 1fr) 88px;
      --sideways: initial;
      --desktop: var(--off);
    }

    .left-handed .rows {
      grid-template: 'status stage' minmax(0, 1fr) 'toolbar stage' auto / 88px minmax(0, 1fr);
    }
  `),
];
