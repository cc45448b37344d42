import { html, nothing, type TemplateResult } from 'lit';
import { isWon } from '../../engine/position.js';
import { icon, type IconName } from '../controls/icons.js';
import type { Narrator } from '../speech/narrator.js';
import type { Screen } from '../screen.js';
import type { Phrase } from '../text/words.js';

interface Tool {
  name: IconName & Phrase;
  press(): unknown;
  enabled?: boolean;
  pressed?: boolean;
}

function toolsOf(screen: Screen, narrator: Narrator): Tool[] {
  const { session, dealer, adviser } = screen.play;
  const { game } = session;
  const toggle = (dialog: 'rules' | 'menu'): void =>
    screen.open(screen.dialog === dialog ? undefined : dialog);
  const togglePicking = (): void => {
    screen.picking = !screen.picking;
    screen.open();
    if (screen.picking) narrator.tell(screen.words.say('pickOn'));
    else narrator.clearToast();
  };
  const hint = (): void => {
    screen.open();
    void adviser.ask();
  };
  return [
    { name: 'new', press: () => screen.leaveGame(() => dealer.newGame()) },
    { name: 'restart', press: () => screen.leaveGame(() => dealer.restart(), 'restart') },
    { name: 'undo', press: () => session.undo(), enabled: !!game?.moveCount },
    { name: 'redo', press: () => session.redo(), enabled: !!game?.canRedo },
    { name: 'hint', press: hint, enabled: !!game && !isWon(game.position) },
    { name: 'pick', press: togglePicking, pressed: screen.picking },
    { name: 'rules', press: () => toggle('rules') },
    { name: 'menu', press: () => toggle('menu') },
  ];
}

/** The toolbar is one tab stop, with arrow keys inside it. */
function moveFocus(event: KeyboardEvent, index: number): void {
  const tools = (event.currentTarget as Element).parentNode!.querySelectorAll('button');
  const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
  if (next === undefined || event.altKey) return;
  event.preventDefault();
  tools[(next + tools.length) % tools.length].focus();
}

export function renderToolbar(screen: Screen, narrator: Narrator): TemplateResult {
  const { words } = screen;
  const renderTool = ({ name, press, enabled = true, pressed }: Tool, index: number): unknown =>
    // A disabled button would drop the focus of a player who has just undone the first move.
    html`<button
      type="button"
      class="tool"
      part="button tool ${name}"
      tabindex=${index === screen.toolIndex ? 0 : -1}
      aria-disabled=${enabled ? nothing : 'true'}
      aria-pressed=${pressed ?? nothing}
      aria-label=${name === 'new' ? words.say('newGame') : nothing}
      @click=${() => enabled && press()}
      @keydown=${(event: KeyboardEvent) => moveFocus(event, index)}
      @focus=${() => {
        screen.toolIndex = index;
        screen.redraw();
      }}
    >
      ${icon(name)}${words.say(name)}
    </button>`;

  return html`<div
    class="toolbar"
    part="toolbar"
    role="toolbar"
    aria-label=${words.say('controls')}
  >
    ${toolsOf(screen, narrator).map(renderTool)}<slot name="toolbar"></slot>
  </div>`;
}
