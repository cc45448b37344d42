import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../session/game.js';
import { button } from '../controls/buttons.js';
import type { ViewModel } from '../model.js';
import { describeRedeals } from '../speech/narration.js';
import { text } from '../text/text.js';

/** The one thing that the game can do for the player just now, if any. */
function offer({ snapshot, words, actions }: ViewModel): TemplateResult | undefined {
  const { playback, canFinish, advice, pausedBy, game } = snapshot;
  const primary = true;
  if (pausedBy) return undefined;
  if (playback) return button(words.say('stop'), () => actions.send({ type: 'stop' }), { primary });
  if (canFinish) return button(words.say('finish'), () => actions.finish(), { primary });
  if (advice?.kind !== 'hint' || advice.verdict !== 'winnable' || !actions.can('show-me')) return;
  const opensDialog = !game!.assisted;
  return button(words.say('showMe'), () => actions.showMe(), { primary, opensDialog });
}

export function renderStatus(model: ViewModel, { position, moveCount }: Game): TemplateResult {
  const { snapshot, state, words, actions } = model;
  const { preferences, score, pausedBy } = snapshot;
  const canSeeWaste = !pausedBy && position.piles.some(({ role }) => role.fan === 'spread');
  const seeWaste = (): void => actions.open('waste');
  return html`<div class="status" part="status" ?inert=${typeof state.dialog === 'object'}>
    ${canSeeWaste ? button(words.say('seeWaste'), seeWaste, { opensDialog: true }) : nothing}
    ${offer(model) ?? nothing}
    <span class="redeals">${text(describeRedeals(words, position))}</span>
    ${
      preferences.showScore
        ? html`<span part="score">${text(words.say('scoreLine', { score }))}</span>`
        : nothing
    }
    <span part="move-count">${text(words.say('moveCount', { count: moveCount }))}</span>
    <span class="clock" part="clock" role="timer" ?hidden=${preferences.hideClock}></span>
  </div>`;
}
