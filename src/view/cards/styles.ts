import { css } from 'lit';

export const cardStyles = css`
  .card {
    background: var(--face);
    box-shadow:
      inset 0 0 0 1px var(--edge),
      0 0 3px #0005;
  }

  /* Dozens of shadows, one on another, would be black. */
  .in-foundation.covered {
    box-shadow: inset 0 0 0 1px var(--edge);
  }

  .card.buried {
    box-shadow: none;
  }

  .table .face-up {
    cursor: grab;
    touch-action: none;
  }

  .table .card.dragging {
    box-shadow:
      inset 0 0 0 1px var(--edge),
      0 5px 12px #0005;
    cursor: grabbing;
  }

  .clubs {
    color: var(--solitaire-clubs, var(--clubs));
  }

  .diamonds {
    color: var(--solitaire-diamonds, var(--diamonds));
  }

  .hearts {
    color: var(--solitaire-hearts, var(--red));
  }

  .spades {
    color: var(--solitaire-spades, var(--black));
  }

  .face-down {
    border: max(2px, 4.5cqw) solid var(--face);
    background: var(--back) center / cover;
  }

  .face-down:not(.buried) {
    background: var(
        --solitaire-card-back-pattern,
        radial-gradient(#fff7 13%, #0000 17%),
        repeating-conic-gradient(from 45deg, #fff2 0 25%, #0001 0 50%)
      )
      center / 25% 16.7%;
    background-color: var(--back);
  }

  /* A back that is an image goes over the pattern. One that is a colour voids this. */
  .face-down:not(.buried)::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 4cqw;
    background: center / cover;
    background-image: var(--back);
  }

  .card > * {
    position: absolute;
    pointer-events: none;
    fill: currentColor;
    /* The index: as large as a phone needs, unless a short table leaves no strip to show it in. */
    font-size: clamp(29cqw, min(22px, 5.4cqh), 53cqw);
  }

  .rank {
    top: 0.04em;
    left: 6cqw;
    font-weight: 700;
    line-height: 1.04;
  }

  .rank-10 .rank {
    letter-spacing: -0.07em;
    scale: 0.78 1;
    translate: -15%;
  }

  .suit {
    top: 0.18em;
    right: 5cqw;
    width: 0.74em;
    overflow: visible;
  }

  .art {
    bottom: 6cqw;
    left: 0;
    width: 100%;
  }

  .lone {
    display: none;
  }

  @container card (max-width: 66px) {
    .art {
      bottom: 3cqw;
      left: 8%;
      width: 84%;
    }

    .lone {
      display: inline;
    }

    .in-tableau.covered .art,
    .pips {
      display: none;
    }
  }

  /* In a sideways fan only the left edge shows, so the suit moves under the rank. */
  .in-waste.covered .suit {
    translate: calc(var(--fanned) * (0.74em - 89cqw)) calc(var(--fanned) * 0.95em);
  }

  .in-waste.covered .art {
    opacity: calc(1 - var(--fanned));
  }

  .blank {
    fill: var(--face);
  }
`;
