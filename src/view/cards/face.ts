import { html, type TemplateResult } from 'lit';
import { isRed, type Card } from '../../engine/cards.js';
import { court } from './courts.js';
import { pips } from './pips.js';
import { suitName, suitPath } from './suits.js';
import type { Words } from '../text/words.js';

/** The part names of a card that lies face up. */
export function faceParts(card: Card): string {
  const rank = card[0] === 'T' ? 10 : card[0].toLowerCase();
  return `face-up ${suitName(card)} ${isRed(card) ? 'red' : 'black'} rank-${rank}`;
}

export function cardFace(words: Words, card: Card): TemplateResult {
  const rank = words.rank(card, 'rankSigns');
  return html`<span class="rank" part="card-rank" aria-hidden="true">${rank}</span>
    <svg class="suit" part="card-suit" viewBox="-10 -10 20 20" aria-hidden="true">
      <path d=${suitPath(card)} />
    </svg>
    <svg class="art" part="card-art" viewBox="-50 -50 100 100" aria-hidden="true">
      ${court(card) ?? pips(card)}
    </svg>`;
}
