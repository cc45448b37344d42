import { css } from 'lit';

export const diagramStyles = css`
  /* Inside it, 1em is the width of a card. */
  .diagram {
    position: relative;
    width: calc(var(--across) * 1em);
    margin: auto;
    font-size: min(100cqw / var(--across), 58px);
    font-weight: 700;
    line-height: 1;
    font-variant-numeric: lining-nums;
  }

  /* The browser skips a picture that is off the screen. Its edges leave room for outlines. */
  .diagram .cards {
    position: absolute;
    inset: 0 -6px -6px;
    content-visibility: auto;
  }

  .cards > * {
    margin-left: 6px;
    position: absolute;
    width: 1em;
    font-style: normal;
  }

  .diagram i {
    height: 1.36em;
    overflow: clip;
    border-radius: var(--solitaire-radius, 0.08em);
    background: var(--face);
    box-shadow:
      inset 0 0 0 1px var(--edge),
      0 0 2px #0006;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
    forced-color-adjust: none;
  }

  .diagram .clubs {
    color: var(--solitaire-clubs, var(--clubs));
  }

  .diagram .diamonds {
    color: var(--solitaire-diamonds, var(--diamonds));
  }

  .diagram .hearts {
    color: var(--solitaire-hearts, var(--red));
  }

  .diagram .spades {
    color: var(--solitaire-spades, var(--black));
  }

  .diagram .face-up::before {
    content: attr(data-rank) attr(data-suit);
    display: block;
    padding: 0.1em 0.14em;
    font-size: 0.41em;
    letter-spacing: -0.04em;
    white-space: nowrap;
  }

  .diagram .rank-10::before {
    margin-left: -0.12em;
    letter-spacing: -0.11em;
  }

  .diagram .face-up:not(.covered)::after {
    content: attr(data-suit);
    display: block;
    font-size: 0.76em;
    font-weight: 400;
    text-align: center;
  }

  .diagram img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .diagram .back {
    display: grid;
    place-content: center;
    border: 1px solid var(--face);
    background: var(--back) center / cover;
  }

  .diagram [data-count]::after {
    content: attr(data-count);
    padding: 0.35em 0.4em;
    border-radius: 1em;
    background: var(--panel);
    color: var(--panel-text);
    font-size: max(10px, 0.28em);
  }

  .diagram .gap {
    border: 1px solid color-mix(in srgb, currentColor 40%, transparent);
    background: none;
    box-shadow: none;
    forced-color-adjust: auto;
  }

  .diagram b::before {
    content: attr(data-sign);
    display: block;
    font-size: max(10px, 0.28em);
    text-align: center;
  }

  .diagram .hinted {
    outline: 3px solid var(--accent);
    outline-offset: -1px;
    animation: none;
  }

  .diagram svg {
    width: calc(var(--across) * 1em);
    overflow: visible;
    color: var(--accent);
    fill: none;
    stroke: currentColor;
    stroke-width: 0.07;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .diagram path:first-child {
    stroke: var(--accent-text);
    stroke-width: 0.13;
  }

  .caption {
    margin-top: 10px;
    font-size: 14px;
    text-align: center;
    overflow-wrap: anywhere;
  }
`;
