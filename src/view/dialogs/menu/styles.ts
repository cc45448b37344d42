import { css } from 'lit';
import { whenWide } from '../../board/shapes.js';

export const menuStyles = css`
  .menu-veil dialog {
    height: min(100%, 720px);
    --wide-dialog: 680px;
  }

  .menu-veil .body {
    display: block;
    padding-block: 0;
  }

  .chapter {
    padding: 10px 0;
    outline: 0;
  }

  /* So that the index can bring any chapter to the top. */
  .chapter:last-child {
    min-height: 100%;
  }

  .chapter > h3:first-child {
    margin-top: 0;
  }

  .menu-index {
    display: flex;
    padding: 0 6px;
    border-bottom: 1px solid var(--tint);
  }

  :is(.menu-index, .shortcuts) button {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    line-height: 1.2;
  }

  .menu-index button {
    flex: auto;
    padding: 4px 2px 7px;
    font-size: 12px;
  }

  .menu-index [aria-current='true'] {
    padding-bottom: 4px;
    border-bottom: 3px solid;
  }

  @container stage (min-width: 540px) {
    .menu-veil dialog {
      height: min(100%, 560px);
    }

    .menu-veil .contents {
      flex-direction: row;
    }

    .menu-index {
      flex-direction: column;
      gap: 2px;
      padding: 10px 0 0 8px;
      border: 0;
    }

    .menu-index button[aria-current] {
      flex: none;
      flex-direction: row;
      gap: 8px;
      padding: 11px 12px 11px 8px;
      border: 0;
      border-radius: 10px;
      font-size: 14px;
    }

    .menu-index [aria-current='true'] {
      background: var(--tint);
      text-decoration: underline;
      text-underline-offset: 4px;
    }
  }

  .shortcuts {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .shortcuts button {
    flex: 1 1 max(22%, 66px);
    justify-content: start;
    padding: 10px 4px;
    border: 1px solid transparent;
    border-radius: 12px;
    background: var(--tint);
    font-size: 12px;
    font-weight: 600;
  }

  .tiles {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .tiles .button {
    padding: 4px 10px;
    border-color: transparent;
    border-radius: 10px;
    background-color: var(--tint);
    font-size: 14px;
    text-align: left;
  }

  .tiles .saved {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 10px;
  }

  .saved span {
    font-size: 13px;
    font-weight: 400;
  }

  .all-games {
    width: 100%;
    border-collapse: collapse;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    text-align: right;
  }

  .all-games :is(th, td) {
    padding: 5px 0 5px 5px;
    border-bottom: 1px solid var(--tint);
  }

  .all-games thead th {
    font-size: 11px;
    font-weight: 400;
    vertical-align: bottom;
  }

  .all-games th:first-child {
    padding-left: 0;
    text-align: left;
  }

  .recent {
    display: block;
    width: 72px;
    margin-top: 3px;
    fill: currentColor;
  }

  .chapter .figures {
    grid-template-columns: repeat(4, 1fr);
    grid-auto-flow: row;
  }

  .footnote {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }

  .footnote .button {
    min-height: 36px;
    font-size: 13px;
  }

  .copy-row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
  }

  .copy-row span {
    flex: 1;
  }

  .copy-row .button {
    min-height: 36px;
    padding: 0 12px;
    font-size: 13px;
  }

  .choices {
    padding: 0 12px;
    border-radius: 12px;
    background: var(--tint);
  }

  .choice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    min-height: 46px;
    padding: 4px 0;
    line-height: 1.25;
    cursor: pointer;
  }

  .choice + .choice {
    border-top: 1px solid var(--tint);
  }

  /* The browser's own checkbox, since only that takes a host's accent-color. */
  .choice input {
    flex: none;
    width: 24px;
    height: 24px;
    accent-color: var(--accent);
    cursor: inherit;
  }

  ${whenWide(css`
    .beside-toolbar button {
      flex-basis: 0;
    }

    .beside-toolbar .further {
      display: none;
    }
  `)}
`;
