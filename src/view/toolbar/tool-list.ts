import { html, type TemplateResult } from 'lit';
import { isWon } from '../../engine/position.js';
import { ICONS, RING } from '../controls/icons.js';
import type { ViewModel } from '../model.js';
import { dialogTool, focusMore, ifOffered, renderTool, type Tool } from './tool.js';

const LIST_ICONS = {
  redo: 'm15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3',
  pick: 'm5 4 15 6-6.5 3.5L10 20z',
  pause: 'M9 5v14m6-14v14',
  fullScreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  rules: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2Q12 12.5 12 13.5m0 3.3v.01`,
};

/** The further tools that the host and the browser allow. */
function listedTools(model: ViewModel): Tool[] {
  const { snapshot, state, words, actions, page } = model;
  const { game, pausedBy } = snapshot;
  const isLive = !!game && !pausedBy;
  const togglePicking = (): void => {
    actions.open();
    actions.set({ picking: !state.picking, toast: undefined });
    if (!state.picking) actions.tell(words.say('pickOn'));
  };
  const fullScreen = (press: () => void): Tool => ({
    name: 'full-screen',
    icon: LIST_ICONS.fullScreen,
    label: words.say('fullScreen'),
    press,
    pressed: state.fullScreen,
  });

  return [
    ...ifOffered(model, 'restart', {
      name: 'restart',
      icon: ICONS.restart,
      label: words.say('restart'),
      press: () => actions.send({ type: 'restart' }),
      enabled: isLive,
    }),
    ...ifOffered(model, 'undo', {
      name: 'redo',
      icon: LIST_ICONS.redo,
      label: words.say('redo'),
      press: () => actions.send({ type: 'redo' }),
      enabled: isLive && game.moveCount < game.moves.length && actions.allows({ type: 'redo' }),
    }),
    {
      name: 'pick',
      icon: LIST_ICONS.pick,
      label: words.say('pick'),
      explanation: words.say('pickHelp'),
      press: togglePicking,
      enabled: isLive,
      pressed: state.picking,
    },
    {
      name: 'pause',
      icon: LIST_ICONS.pause,
      label: words.say('pause'),
      press: () => actions.togglePause(),
      enabled: !!game && !isWon(game.position) && pausedBy !== 'host',
      pressed: !!pausedBy,
    },
    ...(page.toggleFullScreen ? [fullScreen(page.toggleFullScreen)] : []),
    dialogTool(model, 'rules', LIST_ICONS.rules),
  ];
}

export function renderToolList(model: ViewModel): TemplateResult {
  const { listsTools } = model.state;
  // Redo is often wanted several times over, so the list stays open for it.
  const press =
    (tool: Tool) =>
    (event: Event): void => {
      if (tool.name !== 'redo') {
        focusMore(event);
        model.actions.set({ listsTools: false });
      }
      tool.press(event);
    };
  return html`<div class="tool-list panel" part="tool-list" ?hidden=${!listsTools}>
    ${listedTools(model).map((tool) => renderTool(tool, listsTools ? 0 : -1, press(tool)))}
  </div>`;
}
