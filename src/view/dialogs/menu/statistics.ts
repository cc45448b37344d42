import { html, type TemplateResult } from 'lit';
import { button } from '../../controls/buttons.js';
import type { ViewModel } from '../../model.js';
import { formatPercent } from '../../text/formats.js';
import { text } from '../../text/text.js';
import { formatTime } from '../../text/words.js';
import { figures, section } from '../content.js';
import { allGames, NONE } from './all-games.js';

export function statistics(model: ViewModel): TemplateResult {
  const { snapshot, words, actions } = model;
  const { played, won, streak, bestStreak, bestTimeMs, fewestMoves, dailyStreak, winnings } =
    snapshot.statistics;
  const command = { type: 'reset-statistics' } as const;
  const reset = (): void =>
    actions.ask({ title: 'confirmReset', cost: 'resetCost', answer: 'reset', command });
  return section(words, 'statistics', [
    figures(words, {
      played,
      wins: won,
      winRate: played ? formatPercent(words, won / played) : NONE,
      streak,
      bestStreak,
      bestTime: bestTimeMs ? formatTime(bestTimeMs) : NONE,
      fewestMoves: fewestMoves || NONE,
      dailyStreak,
      winnings: winnings === undefined ? undefined : words.score(snapshot.ruleset!, winnings),
    }),
    html`<div class="footnote">
      <p class="note">${text(words.game(snapshot.ruleset!))}</p>
      ${button(words.say('reset'), reset, { opensDialog: true })}
    </div>`,
    allGames(model),
  ]);
}
