import { css } from 'lit';
import { whenSideways, whenUpright, whenWide } from './shapes.js';

/** The element's box, and the rows inside it. */
export const frameStyles = [
  css`
    :host {
      /* Not block: on a page with no doctype, the frame would take 100% of the window. */
      display: flex;
      flex-direction: column;
      width: 100%;
      min-width: 0;
      isolation: isolate;
    }

    :host([hidden]),
    [hidden] {
      display: none !important;
    }

    * {
      box-sizing: border-box;
      margin: 0;
    }

    .frame {
      position: relative;
      width: 100%;
      height: 100%;
      min-height: inherit;
      max-height: inherit;
      overflow: clip;
      border-radius: inherit;
    }

    /* Asks for a useful width where the parent shrinks to fit, and gives way where it does not. */
    .frame::before {
      content: '';
      display: grid;
      grid-template-columns: minmax(0, 720px);
    }

    .strut {
      container-type: inline-size;
    }

    /* The second height is for a game that spans the window, give or take a margin, and fills it. */
    .strut::before {
      content: '';
      display: block;
      --margins: max(0px, 100vw - 100cqw);
      height: max(
        min(160cqw, max(620px, 66cqw), max(100svh - 16px, 320px)),
        min(100svh - var(--margins), 230cqw, (41px - var(--margins)) * 9999)
      );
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

    .unseen {
      position: absolute;
      top: 0;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }

    @media (prefers-reduced-motion) {
      * {
        animation: none !important;
      }
    }

    @media print {
      :host {
        max-height: 100vh;
        break-inside: avoid;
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
