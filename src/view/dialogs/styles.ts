import { css } from 'lit';

/** What all dialogs share. */
export const dialogStyles = css`
  dialog {
    position: relative;
    display: flex;
    flex-direction: column;
    width: min(100%, 440px);
    max-height: 100%;
    padding: 0;
    border: 0;
    outline: 0;
    -webkit-user-select: text;
    user-select: text;
  }

  .heading {
    padding: 12px 48px 8px 16px;
    outline: 0;
  }

  h2 {
    font-size: 19px;
    line-height: 1.3;
  }

  h3 {
    margin-top: 10px;
    font-size: 15px;
  }

  .contents {
    display: flex;
    flex: auto;
    flex-direction: column;
    min-height: 0;
  }

  .body,
  .stack,
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
  }

  .body {
    position: relative;
    flex: auto;
    padding: 4px 16px 16px;
    overflow: auto;
    border-radius: 0 0 14px 14px;
    scrollbar-width: thin;
  }

  /* Where there is width, a dialog that would scroll sets its halves side by side. */
  @container stage (min-width: 540px) {
    dialog {
      width: min(100%, var(--wide-dialog, 440px));
    }

    .halves {
      grid-template-columns: minmax(0, var(--first-half, 4fr)) minmax(0, 3fr);
      align-items: start;
      gap: 18px;
    }
  }

  .close {
    position: absolute;
    top: 3px;
    right: 3px;
    padding: 11px;
    border-radius: 22px;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .actions > *,
  .actions ::slotted(*) {
    flex: auto;
  }

  dialog .button {
    min-height: 44px;
    padding: 2px 14px;
    border-radius: 22px;
    line-height: 1.2;
  }

  .note,
  .feedback {
    font-size: 13px;
  }

  .feedback {
    overflow-wrap: anywhere;
  }

  /* It stays in the page while it has nothing to say, so that what it says next is spoken. */
  .feedback.silent {
    position: absolute;
  }

  .failed {
    padding-left: 8px;
    border-left: 3px solid;
    font-weight: 600;
  }

  .figures {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 10px 8px;
    padding: 10px 4px;
    border-radius: 12px;
    background: var(--tint);
    text-align: center;
  }

  .figures div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    font-size: clamp(11px, 3.2cqw, 13px);
    line-height: 1.25;
  }

  .figures dd {
    font-size: 1.6em;
    font-weight: 700;
  }

  dialog :is(input, select):focus-visible {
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
    border: 1px solid color-mix(in srgb, var(--panel-text) 55%, transparent);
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
