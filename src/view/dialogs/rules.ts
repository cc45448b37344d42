import { html } from 'lit';
import type { Game } from '../../game/game.js';
import type { Screen } from '../screen.js';
import { describeRules } from '../text/rules-text.js';
import type { Content } from './content.js';

export function rules({ words }: Screen, { variant }: Game): Content {
  return {
    title: words.game(variant),
    body: html`${describeRules(words, variant).map((rule) => html`<p>${rule}</p>`)}
      <h3>${words.say('howToPlay')}</h3>
      <p>${words.say('helpMoves')}</p>
      <p>${words.say('helpHints')}</p>
      <h3>${words.say('keyboard')}</h3>
      <dl class="keys">
        ${words.table.keys.map(
          ([keys, effect]) =>
            html`<dt>${keys}</dt>
              <dd>${effect}</dd>`,
        )}
      </dl>`,
  };
}
