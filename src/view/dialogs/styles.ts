import { css } from 'lit';

/** Dialogs, and what notices and messages share with them. */
export const panelStyles = css`
  .panel {
    border-radius: 14px;
    background: var(--panel);
    color: var(--panel-text);
    box-shadow:
      inset 0 0 0 1px var(--edge),
      0 8px 28px #0005;
    overflow-wrap: break-word;
    animation: arrive 0.16s ease-out;
  }

  @keyframes arrive {
    from {
      transform: translateY(8px);
    }
  }

  .veil {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 8px;
  }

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

  .veil:not(.win-veil, .paused) {
    background: #0005;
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
    :is(.menu-veil, .rules-veil, .calendar-veil) dialog {
      width: min(100%, 680px);
    }

    .halves {
      grid-template-columns: minmax(0, var(--first-half, 4fr)) minmax(0, 3fr);
      align-items: start;
      gap: 18px;
    }
  }

  @container stage (min-width: 900px) {
    .waste-veil dialog {
      width: 680px;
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
  .facts,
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

  .question-veil dialog {
    width: min(100%, 360px);
  }

  .question-veil .heading {
    padding-top: 13px;
  }

  .question-veil .actions {
    margin-top: 6px;
  }

  .win-veil dialog {
    width: min(100%, 330px);
    text-align: center;
  }

  .win-veil .heading {
    padding: 18px 44px 0;
  }

  .win-veil h2 {
    font-size: 24px;
  }

  .win-veil .heading .icon {
    width: 56px;
    height: 56px;
    margin: 0 auto 6px;
    padding: 11px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--accent-text);
  }

  @container stage (max-height: 400px) {
    .win-veil dialog {
      width: min(100%, 420px);
    }

    .win-veil .heading .icon {
      display: none;
    }
  }

  @container stage (min-height: 401px) {
    .win-veil .primary {
      width: 100%;
    }
  }

  .facts p {
    min-height: 1.4em;
  }

  .spread {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(38px, 10cqmin, 48px), 1fr));
    gap: 6px;
    padding: 0;
    list-style: none;
  }

  .spread li {
    container: card / inline-size;
  }

  .spread .card {
    position: relative;
  }
`;
