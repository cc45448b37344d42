import { css } from 'lit';

export const puzzleStyles = css`
  /* In the middle of the table, where the columns of a puzzle seldom reach. */
  .puzzle-news {
    grid-area: stage;
    place-self: end center;
    z-index: 2;
    max-width: 360px;
    margin: 0 8px 18cqh;
  }

  .puzzle-news .panel {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    padding: 12px 8px;
  }

  .puzzle-news p {
    flex-basis: 100%;
    font-weight: 700;
    text-align: center;
  }

  .solved {
    align-self: center;
    padding: 2px;
    border: 1px solid transparent;
    border-radius: 50%;
    background: var(--accent);
    color: var(--accent-text);
  }

  .solved .icon {
    width: 14px;
    height: 14px;
    stroke-width: 3.5;
  }

  .puzzle-comment {
    grid-column: 1 / -1;
    max-height: 20cqh;
    padding: 6px 12px;
    overflow-y: auto;
    background: var(--tint);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
`;
