import { css } from 'lit';
import { whenSideways, whenWide } from '../board/shapes.js';

/** The few tools that are always on show, and the list that holds the rest. */
export const toolbarStyles = [
  css`
    .toolbar {
      grid-area: toolbar;
      position: relative;
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      padding: 2px 4px;
      background: var(--tint);
    }

    .tool {
      position: relative;
      display: flex;
      flex: 1 0 auto;
      flex-direction: column;
      align-items: center;
      justify-content: center;
      min-width: 40px;
      min-height: 46px;
      padding: 0 3px;
      border-radius: 10px;
      font-size: 11px;
    }

    .tool[aria-pressed='true'] {
      border: 1px solid transparent;
      background: var(--accent);
      color: var(--accent-text);
    }

    .tool[aria-expanded='true'] {
      background: var(--tint);
    }

    /* Says that a tool in the list is switched on. */
    .tool.marked::after {
      content: '';
      position: absolute;
      top: 5px;
      left: calc(50% + 9px);
      border: 4px solid var(--accent);
      border-radius: 50%;
    }

    /* A tap outside the list closes it, and plays nothing. */
    .list-backdrop {
      position: absolute;
      inset: 0;
    }

    .list-backdrop,
    .list-backdrop:not([hidden]) + .toolbar {
      z-index: 2;
    }

    .tool-list {
      position: absolute;
      right: 6px;
      bottom: calc(100% + 4px);
      width: min(280px, 100cqw - 12px);
      max-height: calc(100cqh - 64px);
      padding: 6px;
      overflow: auto;
    }

    .tool-list .tool {
      flex-direction: row;
      justify-content: start;
      gap: 12px;
      width: 100%;
      min-height: 44px;
      padding: 4px 10px;
      font-size: 15px;
      line-height: 1.25;
      text-align: left;
    }

    .tool small {
      display: block;
      font-size: 12px;
    }

    @media print {
      .toolbar {
        display: none;
      }
    }
  `,
  whenWide(css`
    .toolbar {
      justify-content: start;
      max-width: 60cqw;
      padding-left: 8px;
      background: none;
    }

    .toolbar > .tool {
      flex: none;
      padding: 0 10px;
    }

    .tool-list {
      top: 100%;
      left: max(6px, 100% - 280px);
      bottom: auto;
    }

    @container board (min-width: 1100px) {
      .toolbar > .tool {
        flex-direction: row;
        gap: 7px;
        min-height: 42px;
        padding: 0 13px;
        font-size: 14px;
      }
    }
  `),
  whenSideways(css`
    .toolbar {
      padding: 2px;
    }

    .toolbar > .tool {
      flex-basis: 100%;
      min-height: 39px;
      padding: 0;
      line-height: 1.2;
    }

    /* With no height for a column of tools, they pair up. Their words stay for screen readers. */
    @container board (height < 370px) {
      .toolbar > .tool {
        flex-basis: 50%;
      }

      .toolbar > .tool > .tool-name {
        position: absolute;
        width: 1px;
        height: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }

    .tool-list {
      right: calc(100% + 4px);
      bottom: 6px;
      max-height: calc(100cqh - 12px);
    }

    .left-handed .tool-list {
      right: auto;
      left: calc(100% + 4px);
    }
  `),
];
