import { html, nothing, type TemplateResult } from 'lit';
import type { Feature } from '../../session/setup.js';
import { offers } from '../actions.js';
import { icon } from '../controls/icons.js';
import type { BoardModel } from '../model.js';
import { text } from '../text/text.js';

export interface Tool {
  /** Its part name. */
  name: string;
  icon: string;
  label: string;
  /** What a screen reader calls it, where that is longer. */
  spokenLabel?: string;
  /** Says what it does, where its name does not. */
  explanation?: string;
  press(event: Event): unknown;
  enabled?: boolean;
  pressed?: boolean;
  opensDialog?: boolean;
  /** For the button of the list of further tools: whether that is open, and has a tool switched on. */
  expanded?: boolean;
  marked?: boolean;
}

/** The tool, if the host allows its feature. */
export function ifOffered({ snapshot }: BoardModel, feature: Feature, tool: Tool): Tool[] {
  return offers(snapshot, feature) ? [tool] : [];
}

export function dialogTool(model: BoardModel, name: 'rules' | 'menu', icon: string): Tool {
  const { snapshot, state, words, actions } = model;
  return {
    name,
    icon,
    label: words.say(name),
    press: () => actions.open(state.dialog === name ? undefined : name),
    enabled: !!snapshot.game && snapshot.pausedBy !== 'host',
    opensDialog: true,
  };
}

export function renderTool(tool: Tool, tabindex: number, press: Tool['press']): TemplateResult {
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
    ${icon(tool.icon)}
    <span class="tool-name">
      ${text(label)}${explanation ? html`<small>${text(explanation)}</small>` : nothing}
    </span>
  </button>`;
}

export function focusMore({ currentTarget }: Event): void {
  const toolbar = (currentTarget as Element).closest('.toolbar')!;
  toolbar.querySelector<HTMLElement>('[data-tool=more]')!.focus({ preventScroll: true });
}
