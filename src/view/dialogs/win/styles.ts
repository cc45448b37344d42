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
    font-size: 13px;
  }
`;
