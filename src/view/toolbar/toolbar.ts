import { html, type TemplateResult } from 'lit';
import type { BoardModel } from '../model.js';
import { renderTool, toolsOf } from './tool.js';

export function renderToolbar(model: BoardModel): TemplateResult {
  const { state, words } = model;
  const tools = toolsOf(model);
  const tabStop =
    tools.find(({ name }) => name === state.toolInFocus) ??
    tools.find(({ isFurther }) => !isFurther);
  return html`<div
    class="toolbar"
    part="toolbar"
    role="toolbar"
    aria-label=${words.say('controls')}
    ?inert=${typeof state.dialog === 'object'}
  >
    ${tools.map((tool) => renderTool(tool, tool === tabStop ? 0 : -1))}
    <slot name="toolbar"></slot>
  </div>`;
}
