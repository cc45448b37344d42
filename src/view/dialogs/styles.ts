import { css } from 'lit';

/** Dialogs, notices and messages. */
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

  .notices,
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

  .notices {
    justify-content: end;
    pointer-events: none;
  }

  .toast {
    padding: 8px 14px;
    text-align: center;
  }

  /* Most hints arrive before anyone could read that one is on its way. */
  .late {
    animation: wait 0.25s;
  }

  @keyframes wait {
    from,
    to {
      opacity: 0;
    }
  }

  .notice {
    position: relative;
    padding: 12px;
    pointer-events: auto;
  }

  .notice p {
    margin: 0 36px 10px 4px;
    font-weight: 600;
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

  .veil:not(.win-veil) {
    background: #0005;
  }

  .heading {
    padding: 14px 48px 8px 18px;
    outline: 0;
  }

  h2 {
    font-size: 19px;
  }

  h3 {
    margin-top: 12px;
    font-size: 15px;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 4px 18px 18px;
    overflow: auto;
  }

  .close {
    position: absolute;
    top: 4px;
    right: 4px;
    padding: 10px;
    border-radius: 20px;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .actions > *,
  .actions ::slotted(*) {
    flex: auto;
  }

  .question-veil dialog {
    width: min(100%, 340px);
  }

  .win-veil dialog {
    width: min(100%, 290px);
    text-align: center;
  }

  .win-veil .heading {
    padding: 20px 40px 6px;
  }

  .win-veil h2 {
    font-size: 24px;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    text-align: center;
  }

  .figures div {
    display: flex;
    flex: 1 0 22%;
    min-width: min-content;
    flex-direction: column-reverse;
    justify-content: start;
    padding: 6px 4px;
    border-radius: 8px;
    background: var(--tint);
    font-size: 12px;
  }

  .figures dd {
    font-size: 19px;
    font-weight: 700;
  }

  .keys {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 4px 14px;
  }

  .keys dt {
    font-weight: 700;
  }

  .choice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 32px;
    cursor: pointer;
  }

  .choice input {
    flex: none;
    width: 24px;
    height: 24px;
    accent-color: var(--accent);
  }

  select {
    min-height: 32px;
    padding: 0 6px;
    border: 1px solid color-mix(in srgb, currentColor 55%, transparent);
    border-radius: 8px;
    background: var(--panel);
    color: inherit;
    font: inherit;
    font-size: 16px;
  }

  .note,
  .facts,
  .feedback {
    font-size: 13px;
  }

  .facts {
    min-height: 1.4em;
  }

  .feedback {
    overflow-wrap: anywhere;
  }

  /* It stays in the page while it has nothing to say, so that what it says next is spoken. */
  .feedback.silent {
    margin-top: -8px;
  }

  .failed {
    padding-left: 8px;
    border-left: 3px solid;
    font-weight: 600;
  }

  .games {
    display: grid;
    gap: 2px;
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

  .field input {
    width: 100%;
    height: 40px;
    padding: 0 10px;
    border: 1px solid color-mix(in srgb, currentColor 55%, transparent);
    border-radius: 8px;
    /* Phones zoom in on anything smaller. */
    font-size: 16px;
  }

  .spread {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(36px, 1fr));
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
