import { html, type TemplateResult } from 'lit';
import { ICONS } from '../controls/icons.js';
import type { BoardModel } from '../model.js';
import { dialogTool, focusMore, ifOffered, renderTool, type Tool } from './tool.js';

/** The tools that are always on show. The others are in a list, a tap away. */
function mainTools(model: BoardModel): Tool[] {
  const { snapshot, state, words, actions } = model;
  const { game, pausedBy } = snapshot;
  return [
    ...ifOffered(model, 'new', {
      name: 'new',
      icon: ICONS.new,
      label: words.say('new'),
      spokenLabel: words.say('newGame'),
      press: () => actions.send({ type: 'new-game' }),
      enabled: !pausedBy,
    }),
    ...ifOffered(model, 'undo', {
      name: 'undo',
      icon: ICONS.undo,
      label: words.say('undo'),
      press: () => actions.send({ type: 'undo' }),
      enabled: !!game?.moveCount && actions.allows({ type: 'undo' }),
    }),
    ...ifOffered(model, 'hint', {
      name: 'hint',
      icon: ICONS.hint,
      label: words.say('hint'),
      press: () => actions.send({ type: 'hint' }),
      enabled: actions.allows({ type: 'hint' }),
    }),
    dialogTool(model, 'menu', ICONS.menu),
    {
      name: 'more',
      icon: ICONS.more,
      label: words.say('more'),
      press(event) {
        focusMore(event);
        actions.set({ listsTools: !state.listsTools });
      },
      expanded: state.listsTools,
      marked: state.picking,
    },
  ];
}

export function renderToolbar(model: BoardModel, list: unknown): TemplateResult {
  const { state, words, actions } = model;
  const tools = mainTools(model);
  const tabStop = Math.min(state.toolIndex, tools.length - 1);
  const press =
    (tool: Tool) =>
    (event: Event): void => {
      if (state.listsTools) actions.set({ listsTools: false });
      tool.press(event);
    };
  const followFocus = ({ target }: FocusEvent): void => {
    const toolIndex = tools.findIndex(({ name }) => name === (target as HTMLElement).dataset.tool);
    if (toolIndex >= 0) actions.set({ toolIndex });
  };

  return html`<div class="list-backdrop" ?hidden=${!state.listsTools}></div>
    <div
      class="toolbar"
      part="toolbar"
      role="toolbar"
      aria-label=${words.say('controls')}
      ?inert=${typeof state.dialog === 'object'}
      @focusin=${followFocus}
    >
      ${tools.map((tool, index) => renderTool(tool, index === tabStop ? 0 : -1, press(tool)))}
      ${list}
      <slot name="toolbar"></slot>
    </div>`;
}
