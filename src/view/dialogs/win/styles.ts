import { css } from 'lit';

export const winStyles = css`
  .win-veil {
    background: none;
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

  @container stage (min-height: 401px) {
    .win-veil .primary {
      width: 100%;
    }
  }

  /* On a phone it is a low sheet, which leaves the table to the celebration. */
  @container stage ((max-width: 539px) or (max-height: 400px)) {
    .win-veil {
      justify-content: end;
      padding: 0;
    }

    .win-veil dialog {
      width: 100%;
      border-radius: 18px 18px 0 0;
    }

    .win-veil .heading {
      padding-top: 10px;
    }

    .win-veil .heading .icon {
      display: none;
    }

    .win-veil .body {
      gap: 6px;
      padding: 0 12px 10px;
    }

    .win-veil .figures {
      padding-block: 5px;
    }

    .win-veil .actions .button {
      width: auto;
      padding-inline: 6px;
      font-size: 13px;
    }

    .win-veil .actions {
      gap: 6px;
    }

    .facts {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      column-gap: 12px;
    }
  }

  /* On a phone's side, the sheet is one band. */
  @container stage (min-width: 540px) and (max-height: 400px) {
    .win-veil dialog {
      flex-direction: row;
      align-items: center;
    }

    .win-veil .heading {
      max-width: 22%;
      padding: 0 0 0 14px;
    }

    .win-veil h2 {
      font-size: 19px;
    }

    .win-veil .body {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 2px 8px;
      padding: 4px 46px 6px 12px;
    }

    .win-veil :is(.figures, .actions) {
      flex: auto;
    }

    .facts,
    .win-veil .new-best {
      order: -1;
      width: 100%;
      padding: 0;
    }
  }

  .new-best {
    padding: 4px 10px;
    border: 2px solid var(--accent);
    border-radius: 12px;
    font-size: 14px;
    font-weight: 700;
  }

  .facts p {
    min-height: 1.4em;
    font-size: 13px;
  }
`;
