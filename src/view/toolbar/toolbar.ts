import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../controls/icons.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';
import { toolsOf, type Tool } from './tools.js';

/** The toolbar is one tab stop, with arrow keys inside it. */
function moveFocus(event: KeyboardEvent, index: number): void {
  const tools = (event.currentTarget as Element).parentNode!.querySelectorAll('button');
  const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
  if (next === undefined || event.altKey) return;
  event.preventDefault();
  tools[(next + tools.length) % tools.length].focus();
}

export function renderToolbar(model: ViewModel): TemplateResult {
  const { state, words, actions } = model;
  const tools = toolsOf(model);
  const tabStop = Math.min(state.toolIndex, tools.length - 1);
  const renderTool = (tool: Tool, index: number): TemplateResult => {
    const { name, label, spokenLabel, press, enabled = true, pressed, opensDialog } = tool;
    // A disabled button would drop the focus of a player who has just undone the first move.
    return html`<button
      type="button"
      class="tool"
      part="button tool ${name}"
      tabindex=${index === tabStop ? 0 : -1}
      aria-disabled=${enabled ? nothing : 'true'}
      aria-pressed=${pressed ?? nothing}
      aria-haspopup=${opensDialog ? 'dialog' : nothing}
      aria-label=${spokenLabel ?? nothing}
      @click=${() => enabled && press()}
      @keydown=${(event: KeyboardEvent) => moveFocus(event, index)}
      @focus=${() => actions.set({ toolIndex: index })}
    >
      ${icon(name)}${text(label)}
    </button>`;
  };

  return html`<div
    class="toolbar"
    part="toolbar"
    role="toolbar"
    aria-label=${words.say('controls')}
    ?inert=${typeof state.dialog === 'object'}
  >
    ${tools.map(renderTool)}<slot name="toolbar"></slot>
  </div>`;
}
