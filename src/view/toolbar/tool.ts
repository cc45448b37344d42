import { html, nothing, type TemplateResult } from 'lit';
import { isWon } from '../../engine/position.js';
import type { Command } from '../../session/commands.js';
import type { Feature } from '../../session/setup.js';
import { offers } from '../actions.js';
import { icon, ICONS } from '../controls/icons.js';
import type { BoardModel } from '../model.js';
import { text } from '../text/text.js';

export interface Tool {
  /** Its part name. */
  name: string;
  icon: string;
  label: string;
  /** What a screen reader calls it, where that is longer. */
  spokenLabel?: string;
  press(): unknown;
  enabled: boolean;
  pressed?: boolean;
  opensDialog?: boolean;
  /** It is in the menu too, and in the toolbar only where there is room. */
  isFurther?: boolean;
}

type ToolName = 'new' | 'restart' | 'undo' | 'redo' | 'hint' | 'pause' | 'rules' | 'menu';

/** The tools that the host allows, in the toolbar's order. */
export function toolsOf({ snapshot, state, words, actions }: BoardModel): Tool[] {
  const { game, pausedBy } = snapshot;
  const tool = (name: ToolName, enabled: unknown, press: Tool['press']): Tool => ({
    name,
    icon: ICONS[name],
    label: words.say(name),
    spokenLabel: name === 'new' ? words.say('newGame') : undefined,
    enabled: !!enabled,
    press,
    isFurther: ['restart', 'pause', 'rules'].includes(name),
  });
  const sending = (name: ToolName, feature: Feature, applies: unknown): Tool[] => {
    const command = { type: name === 'new' ? 'new-game' : name } as Command;
    const enabled = applies && actions.allows(command);
    return offers(snapshot, feature) ? [tool(name, enabled, () => actions.send(command))] : [];
  };
  const opening = (name: 'rules' | 'menu'): Tool => ({
    ...tool(name, game && pausedBy !== 'host', () =>
      actions.open(state.dialog === name ? undefined : name),
    ),
    opensDialog: true,
  });
  const mayPause = game && !isWon(game.position) && pausedBy !== 'host';
  return [
    ...sending('new', 'new', true),
    ...sending('restart', 'restart', game),
    ...sending('undo', 'undo', game?.moveCount),
    ...sending('redo', 'undo', game && game.moveCount < game.moves.length),
    ...sending('hint', 'hint', game),
    { ...tool('pause', mayPause, () => actions.togglePause()), pressed: !!pausedBy },
    opening('rules'),
    opening('menu'),
  ];
}

export function renderTool(tool: Tool, tabindex = 0): TemplateResult {
  const { name, label, spokenLabel, enabled, pressed, opensDialog } = tool;
  // A disabled button would drop the focus of a player who has just undone the first move.
  return html`<button
    type="button"
    class="tool ${tool.isFurther ? 'further' : ''}"
    part="button tool ${name}"
    data-tool=${name}
    tabindex=${tabindex}
    aria-disabled=${enabled ? nothing : 'true'}
    aria-pressed=${pressed ?? nothing}
    aria-haspopup=${opensDialog ? 'dialog' : nothing}
    aria-label=${spokenLabel ?? nothing}
    @click=${() => enabled && tool.press()}
  >
    ${icon(tool.icon)}
    <span class="tool-name">${text(label)}</span>
  </button>`;
}
