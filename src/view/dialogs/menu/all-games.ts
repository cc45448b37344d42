import { html, nothing, svg, type TemplateResult } from 'lit';
import type { GameTitle } from '../../../engine/ruleset.js';
import type { History } from '../../../storage/history.js';
import { summarize } from '../../../storage/statistics.js';
import type { ViewModel } from '../../model.js';
import { formatPercent } from '../../text/formats.js';
import { text } from '../../text/text.js';
import { formatTime, type Words } from '../../text/words.js';
import { section } from '../content.js';
import { averageTimeMsOf, bestScoreOf } from '../scores.js';

export const NONE = '–';
const RECENT_GAMES = 12;
const HEADINGS = ['game', 'played', 'winRate', 'bestScore', 'averageTime'] as const;

/** A tall bar for each win and a low one for each game given up, with the latest last. */
function recentResults(words: Words, { results }: History): unknown {
  const wins = results
    .filter(({ outcome }) => outcome === 'won' || outcome === 'lost')
    .slice(-RECENT_GAMES)
    .map(({ outcome }) => outcome === 'won');
  if (!wins.length) return nothing;
  const label = words.say('recentResults', {
    count: wins.filter(Boolean).length,
    total: wins.length,
  });
  return html`<svg
    class="recent"
    viewBox="0 0 ${6 * RECENT_GAMES} 12"
    role="img"
    aria-label=${label}
  >
    ${wins.map((won, index) => svg`<path opacity=${won ? 1 : 0.5} d="M${6 * index} 12h4.5v-${won ? 12 : 3}h-4.5z" />`)}
  </svg>`;
}

function row({ snapshot, words }: ViewModel, game: GameTitle): TemplateResult[] {
  const history = snapshot.historyOf(game.id);
  const { played, won } = summarize(history, snapshot.today);
  if (!played && game !== snapshot.ruleset && !snapshot.offered.includes(game)) return [];
  const average = averageTimeMsOf(history);
  const bestScore = bestScoreOf(history);
  const cells = [
    played,
    played ? formatPercent(words, won / played) : NONE,
    bestScore === undefined ? NONE : words.score(game, bestScore),
    average ? formatTime(average) : NONE,
  ];
  return [
    html`<tr>
      <th scope="row">${text(words.game(game))}${recentResults(words, history)}</th>
      ${cells.map((cell) => html`<td>${text(cell)}</td>`)}
    </tr>`,
  ];
}

/** Every game that is on offer here, or that has been played on the site. */
export function allGames(model: ViewModel): TemplateResult {
  const { words, knownGames } = model;
  return section(
    words,
    'allGames',
    html`<table class="all-games">
      <thead>
        <tr>
          ${HEADINGS.map((name) => html`<th scope="col">${text(words.say(name))}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${knownGames().flatMap((game) => row(model, game))}
      </tbody>
    </table>`,
  );
}
