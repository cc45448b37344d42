import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../../session/play/game.js';
import { icon } from '../../controls/icons.js';
import type { ViewModel } from '../../model.js';
import { text } from '../../text/text.js';
import type { Phrase } from '../../text/words.js';
import { renderTool, toolsOf } from '../../toolbar/tool.js';
import { offeredGames, type DialogModule } from '../content.js';
import { backup } from './backup.js';
import { withIndex } from './chapters.js';
import { dealSharing } from './deals.js';
import { MENU_ICONS } from './icons.js';
import { options } from './options.js';
import { givenUpGames, unfinishedGames } from './saved-games.js';
import type { MenuState } from './state.js';
import { statistics } from './statistics.js';
import { menuStyles } from './styles.js';

/** The tools that a small toolbar has no room for. */
function furtherTools(model: ViewModel): TemplateResult[] {
  const { state, words, actions, page } = model;
  const tools = toolsOf(model).filter(({ isFurther }) => isFurther);
  const { toggleFullScreen } = page;
  if (toggleFullScreen) {
    tools.push({
      name: 'full-screen',
      icon: MENU_ICONS.fullScreen,
      label: words.say('fullScreen'),
      press() {
        actions.close();
        toggleFullScreen();
      },
      enabled: true,
      pressed: state.fullScreen,
    });
  }
  return tools.map((tool) => renderTool(tool));
}

/** What players open the menu for most often. */
function shortcuts(model: ViewModel, game?: Game): TemplateResult {
  const { snapshot, words, actions, appearance } = model;
  const shortcut = (
    name: Phrase & keyof typeof MENU_ICONS,
    press: () => void,
    opensDialog = false,
  ): TemplateResult =>
    html`<button
      type="button"
      part="button"
      data-shortcut=${name}
      aria-haspopup=${opensDialog ? 'dialog' : nothing}
      @click=${press}
    >
      ${icon(MENU_ICONS[name])}${text(words.say(name))}
    </button>`;
  const hasGames = offeredGames(model).length > 0;
  const mayChoose = !snapshot.pausedBy && (hasGames || actions.can('new'));
  return html`<div class="shortcuts ${appearance.toolbar ? 'beside-toolbar' : ''}">
    ${mayChoose ? shortcut(hasGames ? 'chooseGame' : 'chooseDeal', () => actions.open('games'), true) : nothing}
    ${actions.can('new') ? shortcut('daily', () => actions.send({ type: 'daily' })) : nothing}
    ${game ? shortcut('calendar', () => actions.open('calendar'), true) : nothing}
    ${actions.allows({ type: 'odds' }) ? shortcut('odds', () => actions.send({ type: 'odds' })) : nothing}
    ${furtherTools(model)}
  </div>`;
}

export const menu: DialogModule<MenuState> = {
  styles: menuStyles,

  content(view, own) {
    const { ruleset, game } = view.snapshot;
    // It stays while a deal is being searched for, since one of its options may have asked for that.
    if (!ruleset) return undefined;
    const model = { ...view, menu: own };
    const games = [unfinishedGames(model), givenUpGames(model)];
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
