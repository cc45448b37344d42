import { html, nothing, type TemplateResult } from 'lit';
import type { ViewModel } from '../model.js';
import { icon } from '../controls/icons.js';
import { text } from '../text/text.js';
import { toolsOf, type Tool } from './tools.js';

/** The tools that are always on show. The others are in a list, a tap away. */
const ON_SHOW = ['new', 'undo', 'hint', 'menu'];
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const toolbarOf = ({ currentTarget }: Event): Element =>
  (currentTarget as Element).closest('.toolbar')!;

/** The toolbar is one tab stop, with arrow keys inside it. An open list follows its button. */
function moveFocus(event: KeyboardEvent): void {
  const tools = [...toolbarOf(event).querySelectorAll<HTMLElement>(':not([hidden]) > .tool')];
  const index = tools.indexOf(event.target as HTMLElement);
  const next = { Home: 0, End: -1 }[event.key] ?? index + STEPS[event.key];
  if (index < 0 || Number.isNaN(next) || event.altKey) return;
  event.preventDefault();
  tools[(next + tools.length) % tools.length].focus();
}

/** Safari would give focus to the board, and so close the list before the click. */
function keepFocus(event: Event): void {
  event.preventDefault();
}

function renderTool(tool: Tool, tabindex: number, press: (event: Event) => void): TemplateResult {
  const { name, label, spokenLabel, explanation, enabled = true, pressed, opensDialog } = tool;
  // A disabled button would drop the focus of a player who has just undone the first move.
  return html`<button
    type="button"
    class="tool ${tool.marked ? 'marked' : ''}"
    part="button tool ${name}"
    data-tool=${name}
    tabindex=${tabindex}
    aria-disabled=${enabled ? nothing : 'true'}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${tool.expanded ?? nothing}
    aria-haspopup=${opensDialog ? 'dialog' : nothing}
    aria-label=${spokenLabel ?? (explanation ? label : nothing)}
    aria-description=${explanation ?? nothing}
    @click=${(event: Event) => enabled && press(event)}
  >
    ${icon(name)}
    <span class="tool-name">
      ${text(label)}${explanation ? html`<small>${text(explanation)}</small>` : nothing}
    </span>
  </button>`;
}

export function renderToolbar(model: ViewModel): TemplateResult {
  const { state, words, actions } = model;
  const { listsTools } = state;
  const tools = toolsOf(model);
  const listed = tools.filter(({ name }) => !ON_SHOW.includes(name));
  const more: Tool = {
    name: 'more',
    label: words.say('more'),
    press: () => actions.set({ listsTools: !listsTools }),
    expanded: listsTools,
    marked: state.picking,
  };
  const onShow = [...tools.filter(({ name }) => ON_SHOW.includes(name)), more];
  const tabStop = Math.min(state.toolIndex, onShow.length - 1);

  const closeList = (): void => actions.set({ listsTools: false });
  const focusMore = (event: Event): void =>
    toolbarOf(event).querySelector<HTMLElement>('[data-tool=more]')!.focus({ preventScroll: true });
  const pressOnShow =
    (tool: Tool) =>
    (event: Event): void => {
      if (tool === more) focusMore(event);
      else if (listsTools) closeList();
      tool.press();
    };
  // Redo is often wanted several times over, so the list stays open for it.
  const pressListed =
    (tool: Tool) =>
    (event: Event): void => {
      if (tool.name !== 'redo') {
        focusMore(event);
        closeList();
      }
      tool.press();
    };
  const followKey = (event: KeyboardEvent): void => {
    if (!listsTools || event.key !== 'Escape') return moveFocus(event);
    event.stopPropagation();
    focusMore(event);
    closeList();
  };
  const followFocus = ({ target }: FocusEvent): void => {
    const toolIndex = onShow.findIndex(({ name }) => name === (target as HTMLElement).dataset.tool);
    if (toolIndex >= 0) actions.set({ toolIndex });
  };
  const pressOutside = (event: Event): void => {
    keepFocus(event);
    closeList();
  };
  const leave = (event: FocusEvent): void => {
    if (listsTools && !toolbarOf(event).contains(event.relatedTarget as Node)) closeList();
  };

  return html`<div class="list-backdrop" ?hidden=${!listsTools} @mousedown=${pressOutside}></div>
    <div
      class="toolbar"
      part="toolbar"
      role="toolbar"
      aria-label=${words.say('controls')}
      ?inert=${typeof state.dialog === 'object'}
      @keydown=${followKey}
      @focusin=${followFocus}
      @focusout=${leave}
      @mousedown=${listsTools ? keepFocus : nothing}
    >
      ${onShow.map((tool, index) => renderTool(tool, index === tabStop ? 0 : -1, pressOnShow(tool)))}
      <div class="tool-list panel" part="tool-list" ?hidden=${!listsTools}>
        ${listed.map((tool) => renderTool(tool, listsTools ? 0 : -1, pressListed(tool)))}
      </div>
      <slot name="toolbar"></slot>
    </div>`;
}
