import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Game } from '../../game/game.js';
import { button } from '../controls/buttons.js';
import type { Screen } from '../screen.js';
import { describeRedeals } from '../speech/narration.js';
import { formatTime } from '../text/words.js';

/** The one thing that the game can do for the player just now, if any. */
function offer(screen: Screen): TemplateResult | undefined {
  const { play } = screen;
  if (play.playback.cause) return button(screen, 'stop', () => play.playback.stop(), true);
  if (play.lookout.finishingMoves) return button(screen, 'finish', () => play.finish(), true);
  if (play.adviser.advice?.verdict !== 'winnable') return undefined;
  return button(screen, 'showMe', () => play.showMe(), true);
}

export function renderStatus(screen: Screen, game: Game): TemplateResult {
  const { words } = screen;
  return html`<div class="status" part="status">
    ${button(screen, 'seeWaste', () => screen.open('waste'))} ${offer(screen) ?? nothing}
    <span class="redeals">${describeRedeals(words, game.position)}</span>
    <span part="move-count">${words.say('moveCount', { count: game.moveCount })}</span>
    <span class="clock" part="clock" role="timer"></span>
  </div>`;
}

/** Keeps the clock's text up to date without drawing anything else. */
export class ClockHand implements ReactiveController {
  readonly #screen: Screen;
  readonly #root: () => ShadowRoot;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(screen: Screen, root: () => ShadowRoot) {
    this.#screen = screen;
    this.#root = root;
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const clock = this.#screen.play.session.game?.clock;
    const face = this.#root().querySelector('.clock');
    if (!clock || !face) return;
    const { elapsedMs } = clock;
    const text = formatTime(elapsedMs);
    if (face.textContent !== text) face.textContent = text;
    if (clock.running)
      this.#timer = setTimeout(() => this.hostUpdated(), 1000 - (elapsedMs % 1000));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
