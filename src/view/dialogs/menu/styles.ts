import { css } from 'lit';

export const menuStyles = css`
  .menu-veil dialog {
    height: min(100%, 720px);
    --wide-dialog: 680px;
    --outline: color-mix(in srgb, var(--panel-text) 55%, transparent);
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
    gap: 6px;
  }

  .shortcuts button {
    flex: 1;
    padding: 10px 4px;
    border: 1px solid transparent;
    border-radius: 12px;
    background: var(--tint);
    font-size: 13px;
    font-weight: 600;
  }

  .games {
    display: grid;
    gap: 3px;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(124px, 1fr));
    gap: 6px;
  }

  .tiles.one-each {
    grid-template-columns: minmax(0, 1fr);
  }

  .tiles .button {
    padding: 4px 10px;
    border-color: transparent;
    border-radius: 10px;
    font-size: 14px;
    text-align: left;
  }

  .tiles .button:not(.primary) {
    background-color: var(--tint);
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

  /* The game on the table is not told by colour alone. */
  .tiles .primary {
    border: 2px solid var(--panel-text);
  }

  @media (forced-colors: active) {
    .tiles .primary {
      border: 4px solid Highlight;
    }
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

  .chapter :is(input, select):focus-visible {
    outline: 2px solid var(--panel-text);
    outline-offset: 1px;
  }

  .field {
    display: flex;
    align-items: end;
    gap: 6px;
  }

  .field label {
    flex: 1;
    font-size: 13px;
  }

  .field .button {
    min-width: 100px;
  }

  .choice select,
  .field input {
    height: 36px;
    padding: 0 8px;
    border: 1px solid var(--outline);
    border-radius: 8px;
    background: var(--panel);
    color: inherit;
    font: inherit;
    /* Phones zoom in on anything smaller. */
    font-size: 16px;
  }

  .field input {
    width: 100%;
    height: 44px;
    margin-top: 2px;
    text-overflow: ellipsis;
  }
`;
