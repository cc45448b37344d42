import { css } from 'lit';

export const cardStyles = css`
  .board {
    /* The part of a covered card that shows, and the size of the rank and suit in it. */
    --least-strip: max(20px, 32cqw, min(28px, 60cqw));
    --index: max(27cqw, min(24px, 51cqw));
    --strip: var(--least-strip);
    --card-height: 140cqw;
    --tallest-card: max(180cqw, 64px);
  }

  .large-print {
    --least-strip: max(20px, 62cqw);
    --index: 56cqw;
  }

  /* A host's pictures have a shape of their own. */
  .own-faces {
    --tallest-card: 140cqw;
  }

  .card {
    display: flex;
    align-items: start;
    padding: 0.07em 0 0 6cqw;
    background: var(--face);
    box-shadow:
      inset 0 0 0 1px var(--edge),
      0 0 2px #0006;
    font-size: var(--index);
    /* A browser's forced dark mode would turn the faces black. */
    color-scheme: only light;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }

  /* With no room for a picture, the rank and suit move to the middle. */
  .card.in-home:not([data-flying]) {
    padding-top: clamp(
      0.1em,
      (var(--strip) + 38cqw - var(--home-height)) * 99,
      var(--home-height) / 2 - 0.52em
    );
    overflow: clip;
    background-image: linear-gradient(var(--gilding) 0 0);
    box-shadow: inset 0 0 0 max(1.5px, 2cqw) var(--trim);
  }

  .card.drawn {
    box-shadow:
      0 0 0 0.5px var(--edge),
      0 1px #0005;
  }

  .table .face-up {
    cursor: grab;
    touch-action: pinch-zoom;
  }

  /* Until the reader's first tap, a swipe up or down belongs to the page. */
  .untouched .table :is(.face-up, .pile) {
    touch-action: pan-y pinch-zoom;
  }

  .card.clubs {
    color: var(--solitaire-clubs, var(--clubs));
  }

  .card.diamonds {
    color: var(--solitaire-diamonds, var(--diamonds));
  }

  .card.hearts {
    color: var(--solitaire-hearts, var(--red));
  }

  .card.spades {
    color: var(--solitaire-spades, var(--black));
  }

  /* A back, and the one that hides a face for the first half of a flip. */
  .face-down,
  .face-up[data-turning]::after {
    border: max(1.5px, 4cqw) solid var(--face);
    background: var(--back) center / cover;
  }

  /* A thin strip of a back would be all border. */
  .face-down.in-columns {
    border-top-width: 1px;
  }

  .face-down:not(.ledge),
  .face-up[data-turning]::after {
    background: var(
        --solitaire-card-back-pattern,
        radial-gradient(circle, #fff9 8%, #0000 9% 16%, #fff9 17% 19%, #0000 20%),
        repeating-conic-gradient(from 45deg, #fff2 0 25%, #0001 0 50%)
      )
      center / 25% 16.7%;
    background-color: var(--back);
  }

  .face-down:not(.ledge)::before,
  .face-up[data-turning]::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: var(--solitaire-radius, 8cqw);
  }

  /* A back that is an image goes over the pattern. One that is a colour voids this. */
  .face-down:not(.ledge)::before {
    border-radius: 4cqw;
    background: center / cover;
    background-image: var(--back);
  }

  .card > * {
    flex: none;
    pointer-events: none;
    fill: currentColor;
  }

  .rank {
    font-weight: 700;
    font-variant-numeric: lining-nums;
    line-height: 1.04;
  }

  .rank-10 .rank {
    margin: 0 -0.1em 0 -0.2em;
    letter-spacing: -0.07em;
    scale: 0.8 1;
  }

  /* Close beside the rank and smaller than any pip, it is never counted as one. */
  .suit {
    width: 0.58em;
    height: 1.04em;
    margin-left: 0.1em;
    overflow: visible;
  }

  /* The picture starts below the strip, so none of it shows on a covered card. On a card that is
     cut short it shrinks, until it is too small to be worth showing. */
  .art {
    position: absolute;
    top: calc(var(--strip) + 1cqw);
    left: 6cqw;
    width: 88cqw;
    height: min(100% - var(--strip) - 8cqw, (100% - var(--strip) - 38cqw) * 99);
  }

  @container card (max-width: 68px) {
    .suit {
      width: 0.7em;
      margin: 0 5cqw 0 auto;
    }
  }

  /* A card of the waste that cannot be played. */
  .table .spent {
    flex-direction: var(--waste-flow);
    height: var(--fan-height);
    font-size: calc(var(--index) * 0.92);
    cursor: default;
  }

  .spent .suit {
    height: 0.9em;
    width: 0.68em;
    margin: 0.06em;
  }

  .spent .art {
    display: none;
  }

  .table .tab {
    justify-content: center;
    align-items: center;
    width: var(--tab-width);
    padding: 0;
    overflow: clip;
    border-radius: var(--solitaire-radius, 6cqw);
    background-image: linear-gradient(var(--shade) 0 0);
    box-shadow: none;
    font-size: calc(var(--index) * 0.8);
  }
`;
