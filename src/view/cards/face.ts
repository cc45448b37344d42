import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isRed, type Card } from '../../engine/cards.js';
import type { Words } from '../text/words.js';
import { court } from './courts.js';
import { pips } from './pips.js';
import { suitName, suitPath } from './suits.js';

function rankPart(card: Card): string {
  return `rank-${card[0] === 'T' ? 10 : card[0].toLowerCase()}`;
}

/** The part names of a card that lies face up. */
export function faceParts(card: Card): string {
  return `face-up ${suitName(card)} ${isRed(card) ? 'red' : 'black'} ${rankPart(card)}`;
}

function showPicture({ target }: Event): void {
  (target as Element).classList.add('loaded');
}

/** A host's picture covers our own face only once it has loaded. */
function picture(address: string): unknown {
  return keyed(
    address,
    html`<img class="picture" part="card-image" alt="" src=${address} @load=${showPicture} />`,
  );
}

function art(card: Card): TemplateResult {
  return html`<svg
    class="art"
    part="card-art ${suitName(card)} ${rankPart(card)}"
    viewBox="-44 -50 88 100"
    aria-hidden="true"
  >
    ${court(card) ?? pips(card)}
  </svg>`;
}

export function cardFace(
  words: Words,
  card: Card,
  { imageAddress, hasArt }: { imageAddress?: string; hasArt: boolean },
): TemplateResult {
  const rank = words.rank(card, 'rankSigns');
  return html`${imageAddress ? picture(imageAddress) : nothing}<span
      class="rank"
      part="card-rank"
      aria-hidden="true"
      translate="no"
      .textContent=${rank}
    ></span
    ><svg class="suit" part="card-suit" viewBox="-10 -10 20 20" aria-hidden="true">
      <path d=${suitPath(card)} /></svg
    >${hasArt ? art(card) : nothing}`;
}
