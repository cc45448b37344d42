import { html, nothing } from 'lit';
import { isWon } from '../../engine/position.js';
import type { Game } from '../../session/game.js';
import { button } from '../controls/buttons.js';
import type { ViewModel } from '../model.js';
import type { Content } from './content.js';
import { dealSharing, unfinishedGames } from './menu-deals.js';
import { gameChooser } from './menu-games.js';
import { options } from './menu-options.js';
import { backup, results } from './menu-records.js';

export function menu(model: ViewModel, game: Game | undefined): Content {
  const { snapshot, words, actions } = model;
  const playDaily = (): void => actions.playDaily(snapshot.today);
  const askOdds = (): void => actions.consult('odds');
  const mayAskOdds = actions.can('hint') && game && !isWon(game.position);
  return {
    title: words.say('menu'),
    body: html`<div class="actions">
        ${actions.can('new') ? button(words.say('daily'), playDaily) : nothing}
        ${button(words.say('calendar'), () => actions.open('calendar'), { opensDialog: true })}
        ${mayAskOdds ? button(words.say('odds'), askOdds) : nothing}
      </div>
      ${unfinishedGames(model)} ${gameChooser(model)} ${results(model)} ${options(model)}
      ${game ? dealSharing(model, game) : nothing} ${backup(model)}`,
  };
}
