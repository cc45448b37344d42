import { css } from 'lit';
import { whenSideways, whenWide } from '../board/shapes.js';

export const toolbarStyles = [
  css`
    .toolbar {
      grid-area: toolbar;
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      padding: 2px 4px;
      background: var(--tint);
    }

    .tool {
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

    .toolbar > .further {
      display: none;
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
      max-width: 70cqw;
      padding-left: 8px;
      background: none;
    }

    .toolbar > .tool {
      display: flex;
      flex: none;
      padding: 0 7px;
    }

    @container board (min-width: 1240px) {
      .toolbar > .tool {
        flex-direction: row;
        gap: 7px;
        min-height: 42px;
        padding: 0 11px;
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
      .toolbar > .tool + .tool {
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
  `),
];
