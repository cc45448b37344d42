import { css } from 'lit';

export const wasteStyles = css`
  @container stage (min-width: 900px) {
    .waste-veil dialog {
      width: 680px;
    }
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
