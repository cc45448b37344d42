import { html } from 'lit';
import { cardsOf } from '../../../engine/cards.js';
import type { Game } from '../../../session/play/game.js';
import { cardFace, faceParts } from '../../cards/face.js';
import type { ViewModel } from '../../model.js';
import { describePile } from '../../speech/pile-text.js';
import { text } from '../../text/text.js';
import type { Content, DialogModule } from '../content.js';
import { wasteStyles } from './styles.js';

/** All the cards of the pile that shows only its last few on the table. */
function contentOf({ snapshot, words, appearance }: ViewModel, { position }: Game): Content {
  const pile = position.piles.find(({ role }) => role.fan === 'spread');
  if (!pile || snapshot.pausedBy) {
    return {
      title: words.say('waste'),
      body: html`<p>${text(words.say(pile ? 'paused' : 'noWaste'))}</p>`,
    };
  }
  const cards = cardsOf(pile.pieces).reverse();
  return {
    title: describePile(words, position, pile),
    body: html`<p ?hidden=${!cards.length}>${text(words.say('wasteOrder'))}</p>
      <ol class="spread">
        ${cards.map(
          (card) =>
            html`<li>
              <div class="card ${faceParts(card)}" part="card ${faceParts(card)}">
                ${cardFace(words, card, { imageAddress: appearance.cardImage?.(card), hasArt: true })}<span
                  class="unseen"
                  >${text(words.card(card))}</span
                >
              </div>
            </li>`,
        )}
      </ol>`,
  };
}

export const waste: DialogModule = {
  styles: wasteStyles,
  isForReading: true,
  content: (model) => model.snapshot.game && contentOf(model, model.snapshot.game),
};
