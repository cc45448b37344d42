import { html, nothing, type TemplateResult } from 'lit';
import { isRed, type Card } from '../../engine/cards.js';
import type { Words } from '../text/words.js';
import { emblem, suitName, suitPath } from './suits.js';

/** The pictures and ornaments of the cards. Without them, a card has one large sign of its suit. */
export interface Artwork {
  picture(card: Card): unknown;
  corner(card: Card, rankSign: string): unknown;
  hostPicture(address: string): unknown;
}

/** The interaction fills this in. */
export const artwork: { loaded?: Artwork } = {};

function rankPart(card: Card): string {
  return `rank-${card[0] === 'T' ? 10 : card[0].toLowerCase()}`;
}

/** The part names of a card that lies face up. */
export function faceParts(card: Card): string {
  return `face-up ${suitName(card)} ${isRed(card) ? 'red' : 'black'} ${rankPart(card)}`;
}

function art(card: Card, picture: unknown): TemplateResult {
  return html`<svg
    class="art"
    part="card-art ${suitName(card)} ${rankPart(card)}"
    viewBox="-44 -50 88 100"
    aria-hidden="true"
  >
    ${picture}${emblem(card, 0, 3.7, 'lone')}
  </svg>`;
}

export function cardFace(
  words: Words,
  card: Card,
  {
    imageAddress,
    hasArt,
    isFirstBoard,
  }: { imageAddress?: string; hasArt: boolean; isFirstBoard?: boolean },
): TemplateResult {
  const full = isFirstBoard ? undefined : artwork.loaded;
  const rank = words.rank(card, 'rankSigns');
  return html`${imageAddress ? full?.hostPicture(imageAddress) : nothing}<span
      class="rank"
      part="card-rank"
      aria-hidden="true"
      translate="no"
      .textContent=${rank}
    ></span
    ><svg class="suit" part="card-suit" viewBox="-10 -10 20 20" aria-hidden="true">
      <path d=${suitPath(card)} /></svg
    >${hasArt ? [art(card, full?.picture(card)), full?.corner(card, rank)] : nothing}`;
}
