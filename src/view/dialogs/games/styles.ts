import { css } from 'lit';
import { sketchStyles } from '../sketch/styles.js';

export const gamesStyles = css`
  ${sketchStyles}

  .games-veil dialog:has(.game-tiles) {
    --wide-dialog: 960px;
  }

  .game-tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr));
    gap: 6px;
  }

  .game-tile {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 6px 8px 6px 6px;
    border-radius: 12px;
    background-color: var(--tint);
    font-size: 13px;
    line-height: 1.25;
  }

  .game-tile button {
    min-height: 24px;
    font-size: 15px;
    font-weight: 700;
    text-align: left;
  }

  /* The whole tile takes the press. */
  .game-tile button::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: 12px;
  }

  .game-tile button:focus-visible {
    outline-offset: 1px;
  }

  .game-tile [aria-current='true']::after {
    border: 2px solid;
  }

  /* The desktop's table, at a third of a size at which it still lays out well. */
  .thumbnail {
    flex: none;
    width: 100px;
    height: 62px;
    overflow: clip;
    border-radius: 8px;
    background: #14603f;
    color: #fff;
    --desktop: initial;
    --upright: var(--off);
    --sideways: var(--off);
  }

  .thumbnail .sketch-table {
    width: 300px;
    height: 400px;
    scale: 0.3333;
    transform-origin: 0 0;
  }

  .thumbnail .sketch-badge {
    display: none;
  }
`;
