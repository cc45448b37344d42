import { html } from 'lit';
import { cardsOf } from '../../engine/cards.js';
import { pileOf } from '../../engine/position.js';
import type { Game } from '../../game/game.js';
import { cardFace, faceParts } from '../cards/face.js';
import type { Screen } from '../screen.js';
import { describePile } from '../speech/narration.js';
import type { Content } from './content.js';

export function waste({ words }: Screen, { position }: Game): Content {
  const pile = pileOf(position, 'waste');
  const cards = cardsOf(pile.pieces).reverse();
  return {
    title: describePile(words, position, pile),
    body: html`<p ?hidden=${!cards.length}>${words.say('wasteOrder')}</p>
      <ol class="spread">
        ${cards.map(
          (card) =>
            html`<li>
              <div class="card ${faceParts(card)}" part="card ${faceParts(card)}">
                ${cardFace(words, card)}<span class="unseen">${words.card(card)}</span>
              </div>
            </li>`,
        )}
      </ol>`,
  };
}
