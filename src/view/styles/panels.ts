import { css } from 'lit';

/** Dialogs, notices and messages. */
export const panelStyles = css`
  .panel {
    border: 1px solid transparent;
    border-radius: 14px;
    background: var(--panel);
    color: var(--panel-text);
    box-shadow:
      0 0 0 1px var(--edge),
      0 8px 28px #0005;
    overflow-wrap: anywhere;
    animation: arrive 0.16s ease-out;
  }

  @keyframes arrive {
    from {
      transform: translateY(8px);
    }
  }

  .notices,
  .veil,
  .no-game {
    position: absolute;
    inset: 0;
  }

  .notices,
  .veil {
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
    padding: 7px 14px;
    font-size: 14px;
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

  .no-game {
    width: fit-content;
    max-width: min(90%, 420px);
    height: fit-content;
    margin: auto;
    padding: 20px;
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

  .notice .button {
    padding: 0 12px;
    font-size: 14px;
  }

  dialog {
    position: relative;
    display: flex;
    flex-direction: column;
    width: min(100%, 440px);
    max-height: 100%;
    min-height: 0;
    padding: 0;
    outline: 0;
    -webkit-user-select: text;
    user-select: text;
  }

  .veil:not(.win-veil) {
    background: #0005;
  }

  header {
    padding: 14px 48px 8px 18px;
  }

  h2 {
    font-size: 19px;
  }

  h3 {
    margin: 16px 0 6px;
    font-size: 15px;
  }

  .body {
    padding: 4px 18px 18px;
    border-radius: 0 0 14px 14px;
    overflow: auto;
  }

  .body p {
    margin-bottom: 8px;
  }

  .close {
    position: absolute;
    top: 4px;
    right: 4px;
    padding: 10px;
    border-radius: 50%;
  }

  .actions,
  .games {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .games {
    margin-bottom: 8px;
  }

  :is(.actions, .games) > * {
    flex: auto;
  }

  .question-veil dialog {
    width: min(100%, 320px);
  }

  .win-veil dialog {
    width: min(100%, 270px);
    text-align: center;
  }

  .win-veil header {
    padding: 20px 40px 6px;
  }

  .win-veil h2 {
    font-size: 26px;
    line-height: 1.2;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-bottom: 12px;
    text-align: center;
  }

  .figures div {
    display: flex;
    flex: 1 0 22%;
    flex-direction: column-reverse;
    justify-content: start;
    padding: 6px 2px;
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
    font-size: 14px;
  }

  .keys dt {
    font-weight: 700;
  }

  .choice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 40px;
    border-bottom: 1px solid var(--tint);
    cursor: pointer;
  }

  .choice input {
    width: 24px;
    height: 24px;
    accent-color: var(--accent);
  }

  .choice input:focus-visible {
    outline-offset: 2px;
  }

  .field {
    display: flex;
    align-items: end;
    gap: 6px;
    margin-top: 10px;
  }

  .field label {
    flex: 1;
    font-size: 13px;
  }

  .field .button {
    min-width: 80px;
  }

  .field input {
    width: 100%;
    height: 40px;
    padding: 0 10px;
    border: 1px solid color-mix(in srgb, currentColor 55%, transparent);
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    /* Phones zoom in on anything smaller. */
    font-size: 16px;
  }

  .spread {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(36px, 1fr));
    gap: 6px 4px;
    padding: 0;
    list-style: none;
  }

  .spread li {
    container: card / inline-size;
  }

  .spread .card {
    position: relative;
    z-index: auto;
    aspect-ratio: 5/7;
  }
`;
