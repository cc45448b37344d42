import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../session/play/game.js';
import { button } from '../controls/buttons.js';
import type { BoardModel } from '../model.js';
import { describeRedeals } from '../speech/pile-text.js';
import { text } from '../text/text.js';

/** The one thing that the game can do for the player just now, if any. */
function offer({ snapshot, words, actions }: BoardModel): TemplateResult | undefined {
  const { playback, canFinish, advice, pausedBy, game } = snapshot;
  const primary = true;
  if (pausedBy) return undefined;
  if (playback) return button(words.say('stop'), () => actions.send({ type: 'stop' }), { primary });
  if (canFinish)
    return button(words.say('finish'), () => actions.send({ type: 'finish' }), { primary });
  if (advice?.kind !== 'hint' || advice.verdict !== 'winnable' || !actions.can('show-me')) return;
  const opensDialog = !game!.assisted;
  return button(words.say('showMe'), () => actions.showMe(), { primary, opensDialog });
}

export function renderStatus(model: BoardModel, game: Game): TemplateResult {
  const { position, moveCount, day, seed } = game;
  const { snapshot, state, words } = model;
  const { preferences, score } = snapshot;
  const offered = offer(model);
  const points = words.score(position.ruleset, score);
  const fact = (name: string, content?: string | false | null): unknown =>
    content ? html`<span class=${name} part=${name}>${text(content)}</span>` : nothing;
  return html`<div
    class="status ${offered ? 'offering' : ''}"
    part="status"
    ?inert=${typeof state.dialog === 'object'}
  >
    <div class="status-line">
      ${fact('game-name', words.game(position.ruleset))}
      <span class="clock" part="clock" role="timer" ?hidden=${preferences.hideClock}></span>
    </div>
    <div class="status-line">
      <div class="about">
        ${fact('deal-day', day && words.say('dailyOf', { date: words.date(day) }))}
        ${fact('deal-number', words.dealNumber(position.ruleset, seed))}
        ${fact('redeals', position.ruleset.redeals !== Infinity && describeRedeals(words, position))}
      </div>
      ${fact('score', preferences.showScore && (position.ruleset.isForMoney ? points : words.say('scoreLine', { score: points })))}
      ${fact('move-count', words.say('moveCount', { count: moveCount }))}
    </div>
    ${offered ?? nothing}
  </div>`;
}
