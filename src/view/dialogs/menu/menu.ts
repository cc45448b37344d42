import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../../session/play/game.js';
import { icon } from '../../controls/icons.js';
import type { ViewModel } from '../../model.js';
import { text } from '../../text/text.js';
import type { DialogModule } from '../content.js';
import { backup } from './backup.js';
import { withIndex } from './chapters.js';
import { dealSharing } from './deals.js';
import { gameChooser } from './games.js';
import { MENU_ICONS } from './icons.js';
import { options } from './options.js';
import { givenUpGames, unfinishedGames } from './saved-games.js';
import type { MenuState } from './state.js';
import { statistics } from './statistics.js';
import { menuStyles } from './styles.js';

/** What players open the menu for most often. */
function shortcuts({ words, actions }: ViewModel, game?: Game): TemplateResult {
  const shortcut = (name: 'daily' | 'calendar' | 'odds', press: () => void): TemplateResult =>
    html`<button
      type="button"
      part="button"
      aria-haspopup=${name === 'calendar' ? 'dialog' : nothing}
      @click=${press}
    >
      ${icon(MENU_ICONS[name])}${text(words.say(name))}
    </button>`;
  const mayAskOdds = actions.allows({ type: 'odds' });
  return html`<div class="shortcuts">
    ${actions.can('new') ? shortcut('daily', () => actions.send({ type: 'daily' })) : nothing}
    ${game ? shortcut('calendar', () => actions.open('calendar')) : nothing}
    ${mayAskOdds ? shortcut('odds', () => actions.send({ type: 'odds' })) : nothing}
  </div>`;
}

export const menu: DialogModule<MenuState> = {
  styles: menuStyles,

  content(view, own) {
    const { ruleset, game } = view.snapshot;
    // It stays while a deal is being searched for, since one of its options may have asked for that.
    if (!ruleset) return undefined;
    const model = { ...view, menu: own };
    const games = [unfinishedGames(model), gameChooser(model), givenUpGames(model)];
    return {
      title: model.words.say('menu'),
      ...withIndex(model, [
        ['game', [shortcuts(model, game), ...games]],
        ['statistics', [statistics(model)]],
        ['options', [options(model)]],
        ['share', [game ? dealSharing(model, game) : nothing, backup(model)]],
      ]),
    };
  },
};
