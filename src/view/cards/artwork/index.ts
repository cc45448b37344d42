// What makes the cards worth looking at. The first board can do without it.

import { css, html } from 'lit';
import type { Artwork } from '../face.js';
import { suitPath } from '../suits.js';
import { aceOfSpades } from './ace.js';
import { court } from './courts.js';
import { hostPicture, hostPictureStyles } from './host-picture.js';
import { pips } from './pips.js';

export const fullArtwork: Artwork = {
  picture: (card) => (card === 'AS' ? aceOfSpades() : (court(card) ?? pips(card))),
  // Its rank is not text, so that the card's own words are there only once.
  corner: (card, rankSign) =>
    html`<span class="corner" aria-hidden="true"
      ><span class="rank" part="card-rank" translate="no" data-rank=${rankSign}></span
      ><svg class="suit" part="card-suit" viewBox="-10 -10 20 20"><path d=${suitPath(card)} /></svg
    ></span>`,
  hostPicture,
};

export const artworkStyles = css`
  ${hostPictureStyles}

  .blank {
    fill: var(--face);
  }

  /* Large print, and the number cards of a small table, keep the one large sign. */
  .large-print :is(.pips, .portrait),
  .board:not(.large-print) .portrait ~ .lone {
    display: none;
  }

  @container card (width > 68px) {
    .board:not(.large-print) .pips ~ .lone {
      display: none;
    }
  }

  @container card (width <= 68px) {
    .pips {
      display: none;
    }
  }

  /* A large card has room for a second index, upside down in the opposite corner. */
  .corner {
    display: none;
    position: absolute;
    right: 6cqw;
    bottom: 2cqw;
    font-size: 17cqw;
    rotate: 180deg;
  }

  .corner .rank::before {
    content: attr(data-rank);
  }

  @container card (min-width: 84px) {
    .board:not(.large-print) :is(.in-columns, .in-home, .in-reserve):not(.spent) > .corner {
      display: flex;
      /* It goes when the card is cut short. */
      max-height: calc((100% - 130cqw) * 99);
      overflow: clip;
    }

    .board:not(.large-print) .table .art {
      height: min(100% - var(--strip) - 22cqw, (100% - var(--strip) - 38cqw) * 99);
    }
  }
`;
