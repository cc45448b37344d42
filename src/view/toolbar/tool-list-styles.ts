import { css } from 'lit';
import { whenSideways, whenWide } from '../board/shapes.js';

/** The list of further tools, and the button that opens it. */
export const toolListStyles = [
  css`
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
  `,
  whenWide(css`
    .tool-list {
      top: 100%;
      left: max(6px, 100% - 280px);
      bottom: auto;
    }
  `),
  whenSideways(css`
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
