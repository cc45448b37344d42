import { html, nothing, type TemplateResult } from 'lit';
import { isWon } from '../../engine/position.js';
import type { Game } from '../../session/game.js';
import { icon } from '../controls/icons.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';
import type { Content } from './content.js';
import { dealSharing } from './menu-deals.js';
import { gameChooser } from './menu-games.js';
import { withIndex } from './menu-index.js';
import { options } from './menu-options.js';
import { backup, results } from './menu-records.js';
import { givenUpGames, unfinishedGames } from './menu-saved-games.js';

/** What players open the menu for most often. */
function shortcuts({ words, actions }: ViewModel, game?: Game): TemplateResult {
  const shortcut = (name: 'daily' | 'calendar' | 'odds', press: () => void): TemplateResult =>
    html`<button
      type="button"
      part="button"
      aria-haspopup=${name === 'calendar' ? 'dialog' : nothing}
      @click=${press}
    >
      ${icon(name)}${text(words.say(name))}
    </button>`;
  const mayAskOdds = actions.can('hint') && game && !isWon(game.position);
  return html`<div class="shortcuts">
    ${actions.can('new') ? shortcut('daily', () => actions.playDaily()) : nothing}
    ${game ? shortcut('calendar', () => actions.open('calendar')) : nothing}
    ${mayAskOdds ? shortcut('odds', () => actions.consult('odds')) : nothing}
  </div>`;
}

export function menu(model: ViewModel, game: Game | undefined): Content {
  const sharing = [game ? dealSharing(model, game) : nothing, backup(model)];
  return {
    title: model.words.say('menu'),
    ...withIndex(model, [
      [
        'game',
        [shortcuts(model, game), unfinishedGames(model), gameChooser(model), givenUpGames(model)],
      ],
      ['statistics', [results(model)]],
      ['options', [options(model)]],
      ['share', sharing],
    ]),
  };
}
