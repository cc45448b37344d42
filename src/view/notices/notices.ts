import { html, nothing, type TemplateResult } from 'lit';
import { allRulesets, findRuleset } from '../../games/catalog.js';
import { button, closeButton } from '../controls/buttons.js';
import type { Narrator } from '../speech/narrator.js';
import type { Screen } from '../screen.js';
import { describeAdvice } from '../speech/narration.js';

const LONGEST_NAME = 60;

/** Bad news, with the ways out. It leaves the table in play. */
function renderDeadEnd(screen: Screen): TemplateResult | undefined {
  const { words, play } = screen;
  const { session, dealer, adviser } = play;
  const { advice } = adviser;
  const { game } = session;
  if (!game || !(advice?.wayBack || (play.lookout.stuck && !screen.stuckDismissed))) return;

  const backTo = advice?.wayBack?.moveCount;
  const dismiss = (): void => {
    screen.stuckDismissed = play.lookout.stuck;
    adviser.dismiss();
    screen.redraw();
  };
  const waysBack = advice?.wayBack
    ? [backTo !== undefined && button(screen, 'goBack', () => session.undo(backTo), true)]
    : [
        game.moveCount && button(screen, 'undo', () => session.undo(), true),
        button(screen, 'restart', () => dealer.restart()),
      ];
  return html`<div class="notice panel" part="notice">
    <p>${advice?.wayBack ? describeAdvice(words, game, advice) : words.say('stuck')}</p>
    ${closeButton(screen, dismiss)}
    <div class="actions">
      ${waysBack.filter(Boolean)} ${button(screen, 'newGame', () => dealer.newGame())}
    </div>
  </div>`;
}

export function renderNotices(screen: Screen, narrator: Narrator): TemplateResult {
  const { thinking } = screen.play.adviser;
  const toast = thinking ? screen.words.say('thinking') : narrator.toast;
  // The live region has already spoken the toast.
  return html`<div class="notices">
    ${
      toast
        ? html`<p class="toast panel ${thinking ? 'late' : ''}" part="message" aria-hidden="true">
            ${toast}
          </p>`
        : nothing
    }
    ${(!screen.dialog && renderDeadEnd(screen)) || nothing}
  </div>`;
}

/** Stands in for the table while there is no game. */
export function renderNoGame({ words, play }: Screen): TemplateResult {
  const { variantName } = play.session;
  const name = variantName.slice(0, LONGEST_NAME);
  const text = findRuleset(variantName)
    ? words.say('dealing')
    : words.say('unknownGame', { name, games: words.either(allRulesets().map(({ id }) => id)) });
  return html`<div class="veil">
    <p class="toast panel" part="message" role="alert">${text}</p>
  </div>`;
}
